#include "app/window/link_opener.h"
#include "pipeline/core/crash_report.h"
#include "pipeline/core/error.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/parameter.h"
#include "pipeline/engine/engine.h"
#include "pipeline/operators/catalogue.h"
#include "ui/preferences/language.h"
#include "ui/preferences/preferences.h"
#include "ui/widgets/theme.h"
#include "ui/window/crash_recovery.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

#include <clocale>

using namespace calotype;

namespace {

int wrongCall(const QString &reason)
{
    QTextStream(stderr) << QApplication::applicationName() << ": " << reason << Qt::endl;
    return 2;
}

// Help and the version need no display.
std::unique_ptr<QCoreApplication> applicationFor(int &argc, char **argv)
{
    const QByteArrayList questions{"-h", "--help", "--help-all", "-v", "--version"};
    if (std::any_of(argv, argv + argc, [&](const char *argument) { return questions.contains(argument); }))
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char **argv)
{
    const std::unique_ptr<QCoreApplication> application = applicationFor(argc, argv);
    // Qt has put the C library in the user's locale, in which LibRaw would misread decimal points.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): none of our threads has begun.
    QApplication::setApplicationName("calotype");
    // It names the settings' folder. An organisation's name would move the data folders too.
    QApplication::setOrganizationDomain("calotype");
    QApplication::setApplicationDisplayName("Calotype");
    QApplication::setApplicationVersion(CALOTYPE_VERSION);
    QApplication::setDesktopFileName("org.calotype.Calotype");

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A non-destructive raw photo editor."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("photo", Text::tr("A photo, or a folder of photos."), "[PHOTO|FOLDER]");
    parser.addOptions({{"device", Text::tr("The OpenCL device to render on."), "cpu|gpu|INDEX"},
                       {"memory", Text::tr("The most device memory to use, for all renders together."), "MB"}});
    if (!parser.parse(QApplication::arguments()))
        return wrongCall(parser.errorText());
    parser.process(*application);

    std::size_t megabytes = 0;
    const QString fault = failureOf([&] {
        if (parser.isSet("memory"))
            megabytes = parseInteger(parser.value("memory"), 16, 1'000'000);
    });
    if (!fault.isEmpty())
        return wrongCall("--memory: " + fault);

    const CrashRecovery recovery;
    CrashRecovery::enable();
    const Preferences preferences = Preferences::load();
    const Language language(preferences.language);
    setOperatorTypes(operators::catalogue());
    Engine engine(preferences.completed({.device = parser.value("device"), .memory = megabytes << 20}));
    theme::apply();
    const LinkOpener links;
    MainWindow window(engine);
    window.quitOnSignals();
    // In case this thread is stuck. It is longer than any wait of an orderly quit during which nothing is saved.
    forceExitAfterSignal(std::chrono::seconds(10));
    recovery.open(window, parser.positionalArguments().value(0));
    window.show();
    engine.buildAhead();
    const int status = QApplication::exec();
    // A driver that crashes only as it is shut down has done no harm, and stays in use.
    crashReport::disable();
    // The edits are saved by now. The destructors wait for the rendering threads, which may be stuck in a driver.
    forceExitAfter(shutdownTime, status);
    return status;
}
