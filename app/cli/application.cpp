#include "app/cli/application.h"

#include "pipeline/core/environment.h"

#include <QtGui/QGuiApplication>

#include <clocale>

namespace calotype::cli {
namespace {

std::unique_ptr<QCoreApplication> application;

template <typename Kind>
void start(int &argc, char **argv)
{
    application.reset();
    // From 6.5 on Qt would tell every script that runs under LANG=C, in four lines, that it uses UTF-8.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
        if (type == QtFatalMsg)
            std::fputs(qPrintable(text + '\n'), stderr);
    });
    application = std::make_unique<Kind>(argc, argv);
    qInstallMessageHandler(nullptr);
    // Qt has put the C library in the user's locale, in which LibRaw would misread decimal points.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): none of our threads has begun.
}

} // namespace

Application::Application(int &argc, char **argv)
{
    start<QCoreApplication>(argc, argv);
}

Application::~Application()
{
    application.reset();
}

void Application::loadFonts()
{
    if (qobject_cast<QGuiApplication *>(application.get()))
        return;
    // Not the real arguments, some of which Qt would take for its own.
    static QByteArray program = QCoreApplication::arguments().constFirst().toLocal8Bit();
    static std::array<char *, 2> words{program.data(), nullptr};
    static int count = 1;
    setOwnVariable("QT_QPA_PLATFORM", "offscreen");
    setOwnVariable("QT_QPA_PLATFORMTHEME", {});
    QGuiApplication::setDesktopSettingsAware(false);
    start<QGuiApplication>(count, words.data());
}

} // namespace calotype::cli
