// Measures the window on a large folder of hard links. docs/internals/performance.md says how to run it.

#include "pipeline/engine/engine.h"
#include "pipeline/operators/catalogue.h"
#include "tests/bench/timing.h"
#include "tests/support/private_home.h"
#include "ui/browser/photo_view.h"
#include "ui/browser/shoot_page.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/theme.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QCommandLineParser>
#include <QScrollBar>

#include <filesystem>

using namespace calotype;
using namespace calotype::test;

namespace {

// Times each event of the window's thread.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const bool paintsCanvas = event->type() == QEvent::Paint && qobject_cast<Canvas *>(receiver);
        const double start = now();
        const double busyStart = clockNow(CLOCK_THREAD_CPUTIME_ID);
        const bool result = QApplication::notify(receiver, event);
        longestStall = std::max(longestStall, now() - start);
        longestWork = std::max(longestWork, clockNow(CLOCK_THREAD_CPUTIME_ID) - busyStart);
        canvasPaints += int(paintsCanvas);
        return result;
    }

    double longestStall = 0;
    double longestWork = 0; // Without the time in which other threads had the processor.
    int canvasPaints = 0;
};

void linkPhotos(const QStringList &photos, const QDir &folder, int count)
{
    for (int index = 0; index < count; ++index) {
        const auto pathOf = [&](int number) {
            const QString ending = QFileInfo(photos[number % photos.size()]).suffix();
            return folder.filePath(QString("IMG_%1.%2").arg(number, 5, 10, QChar('0')).arg(ending)).toStdString();
        };
        if (index < photos.size())
            std::filesystem::copy_file(photos[index].toStdString(), pathOf(index));
        else
            std::filesystem::create_hard_link(pathOf(int(index % photos.size())), pathOf(index));
    }
}

class Bench {
public:
    explicit Bench(TimedApplication &application) : m_application(application)
    {
        m_window.resize(1366, 768);
        m_window.show();
        idleFor(1500);
    }

    void openFolder(const QString &folder, const QString &cache)
    {
        const double start = now();
        const double busyStart = clockNow(CLOCK_PROCESS_CPUTIME_ID);
        m_window.open(folder);
        waitUntil([this] { return m_page.shoot().current().has_value(); });
        const double listed = now() - start;
        waitUntil([this] { return isScreenFull(m_page, m_grid); });
        m_grid.viewport()->repaint();
        report("First screen, " + cache, "cells " + inMilliseconds(listed) + ", all pictures " +
                                             inMilliseconds(now() - start) + ", work of all threads " +
                                             inMilliseconds(clockNow(CLOCK_PROCESS_CPUTIME_ID) - busyStart));
    }

    // Four screens a second, and then leaps, while thumbnails are made and the folder is still being read.
    void scroll()
    {
        QScrollBar &bar = *m_grid.verticalScrollBar();
        m_application.longestStall = m_application.longestWork = 0;
        for (int frame = 0; frame < 400; ++frame) {
            bar.triggerAction(QScrollBar::SliderNoAction);
            bar.setValue(frame < 300 ? frame * bar.pageStep() / 15 : bar.maximum() / 100 * (frame - 300));
            idleFor(16);
        }
        reportStall("Longest stall while scrolling");
        report("Rest of the folder read after",
               inMilliseconds(waitUntil([this] { return !m_page.shoot().isReading(); })));
        bar.setValue(0);
    }

    void step(int count, int pause)
    {
        const Actions &actions = m_window.app().actions;
        actions[Command::ShowEditor]->trigger();
        waitUntil([this] { return !m_page.isBusy(); });
        idleFor(2000);
        std::vector<double> work;
        std::vector<double> shown;
        std::vector<double> editable;
        int sharp = 0;
        for (int index = 0; index < count; ++index) {
            const Photo next = m_page.shoot().neighbour(1).value();
            const QSize placeholder = m_page.previews().placeholderFor(next).size();
            sharp += int(std::max(placeholder.width(), placeholder.height()) > 400);
            const int paints = m_application.canvasPaints;
            const double start = now();
            const double busyStart = clockNow(CLOCK_THREAD_CPUTIME_ID);
            actions[Command::Next]->trigger();
            waitUntil([&] { return m_application.canvasPaints > paints; });
            shown.push_back(now() - start);
            work.push_back(clockNow(CLOCK_THREAD_CPUTIME_ID) - busyStart);
            waitUntil([&] { return m_window.document().photo() == next || now() > start + pause; });
            if (m_window.document().photo() == next)
                editable.push_back(now() - start);
            idleFor(start + pause - now());
            if ((index + 1) % 100 == 0)
                report(QString("Memory after %1 photos").arg(index + 1), residentMemory());
        }
        report(QString("Next photo on screen, one in %1 ms").arg(pause), spreadOf(shown));
        report("  work of the window's thread", spreadOf(work));
        report("  sharper than a thumbnail", QString("%1 of %2").arg(sharp).arg(count));
        if (!editable.empty())
            report("  ready to edit", QString("%1 of %2, %3").arg(editable.size()).arg(count).arg(spreadOf(editable)));
    }

private:
    void reportStall(const QString &what) const
    {
        report(what, inMilliseconds(m_application.longestStall) + ", longest work " +
                         inMilliseconds(m_application.longestWork));
    }

    TimedApplication &m_application;
    Engine m_engine;
    MainWindow m_window{m_engine};
    ShootPage &m_page = *m_window.findChild<ShootPage *>();
    PhotoView &m_grid = *m_window.findChild<PhotoView *>("grid");
};

} // namespace

int main(int argc, char **argv)
{
    const PrivateHome home;
    TimedApplication application(argc, argv);
    QCoreApplication::setOrganizationDomain("calotype");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("photos", "The photos that the folder is filled with.", "PHOTO...");
    parser.addOptions({{"files", "How many files the folder has.", "N", "5000"},
                       {"steps", "How many photos to step through at each pace.", "N", "20"}});
    parser.process(application);
    const int steps = parser.value("steps").toInt();
    const int files = parser.value("files").toInt();
    if (parser.positionalArguments().isEmpty() || steps < 1 || files <= 2 * steps)
        parser.showHelp(2);

    const QTemporaryDir folder;
    linkPhotos(parser.positionalArguments(), folder.path(), files);
    setOperatorTypes(operators::catalogue());
    theme::apply();
    Bench bench(application);
    bench.openFolder(folder.path(), "no cache");
    idleFor(500);
    bench.openFolder(folder.path(), "from the disk cache");
    bench.scroll();
    bench.step(steps, 1000);
    bench.step(steps, 250);
}
