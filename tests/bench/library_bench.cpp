// Measures the window on a whole archive of hard links. docs/internals/performance.md says how to run it.

#include "pipeline/core/system.h"
#include "pipeline/engine/engine.h"
#include "pipeline/operators/catalogue.h"
#include "tests/bench/timing.h"
#include "tests/support/private_home.h"
#include "tests/support/tags.h"
#include "ui/widgets/theme.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QCommandLineParser>
#include <QProcess>

#include <filesystem>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr int photosInFolder = 100;
constexpr int kinds = 997; // Of which all the other files are links.

// A JPEG with a camera's tags. One in five has a sidecar with marks and texts.
void writePhoto(const QString &path, int kind)
{
    QImage image(640, 424, QImage::Format_RGB32);
    image.fill(QColor::fromHsv(kind % 360, 120, 160));
    image.save(path);
    const QDateTime taken = QDateTime(QDate(2015, 1, 1), QTime(12, 0)).addDays(4LL * kind);
    addTags(path, {{"Exif.Image.Make", "Maker"},
                   {"Exif.Image.Model", QString("Body %1").arg(kind % 7)},
                   {"Exif.Photo.LensModel", QString("Zoom %1-200mm f/2.8").arg(20 + kind % 11)},
                   {"Exif.Photo.DateTimeOriginal", taken.toString("yyyy:MM:dd HH:mm:ss")}});
    if (kind % 5 != 0)
        return;
    updateRecord({path}, [kind](Record &record) {
        record.annotations = {.rating = kind / 5 % 6,
                              .keywords = {"Places|France|Sète", QString("harbour %1").arg(kind % 13)},
                              .caption = "Fishing boats come in at the end of the day"};
    });
}

void writeArchive(const QString &root, int folders)
{
    const auto pathOf = [&](int number) {
        const int folder = number / photosInFolder;
        return QString("%1/%2/Shoot %3/IMG_%4.jpg").arg(root).arg(2000 + folder / 40).arg(folder).arg(number);
    };
    for (int number = 0; number < folders * photosInFolder; ++number) {
        if (number % photosInFolder == 0)
            QDir().mkpath(folderOf(pathOf(number)));
        if (number < kinds) {
            writePhoto(pathOf(number), number);
            continue;
        }
        for (const char *ending : {"", ".xmp"})
            if (const std::string model = pathOf(number % kinds).toStdString() + ending; std::filesystem::exists(model))
                std::filesystem::create_hard_link(model, pathOf(number).toStdString() + ending);
    }
}

class Bench {
public:
    Bench()
    {
        m_window.resize(1366, 768);
        m_window.show();
        idleFor(1500);
    }

    void open(const QString &root, int photos)
    {
        const double start = now();
        m_window.open(root);
        waitUntil([this] { return m_shoot.current() && isScreenFull(m_page, m_grid); });
        m_grid.viewport()->repaint();
        report("  first screen, with its pictures",
               inMilliseconds(now() - start) + QString(", %1 photos listed").arg(m_shoot.shown().rowCount()));
        QStringList quarters;
        for (int quarter = 1; quarter <= 4; ++quarter) {
            waitUntil([&] {
                return quarter < 4
                           ? m_shoot.all().rowCount() == photos && m_shoot.photosToRead() <= photos / 4 * (4 - quarter)
                           : !m_shoot.isReading();
            });
            quarters += inMilliseconds(now() - start);
        }
        report("  each quarter read, and all checked", quarters.join(", "));
    }

    // Until the grid has been painted with the answer.
    void search()
    {
        const std::map<QString, PhotoFilter> searches{
            {"one letter", {.text = "7"}},
            {"two words", {.text = "sete boats"}},
            {"3 stars", {.stars = PhotoFilter::Stars::Three}},
            {"camera and lens", {.camera = "Maker Body 3", .lens = "Zoom 24-200mm f/2.8"}},
            {"a year", {.from = {2020, 1, 1}, .to = {2020, 12, 31}}},
            {"file type", {.type = "JPEG"}}};
        for (const auto &[order, orderName] : {std::pair(Order::Name, "name"), std::pair(Order::CaptureTime, "time")}) {
            m_shoot.setOrder(order, false);
            for (const auto &[name, filter] : searches) {
                std::vector<double> times;
                int found = 0;
                for (int round = 0; round < 6; ++round) {
                    idleFor(100);
                    const double start = now();
                    m_shoot.setFilter(round % 2 == 0 ? filter : PhotoFilter());
                    m_grid.visualRect(m_grid.currentIndex()); // Which carries out the layout.
                    m_grid.viewport()->repaint();
                    times.push_back(now() - start);
                    found = round % 2 == 0 ? m_shoot.shown().rowCount() : found;
                }
                report(QString("  %1 and back, by %2").arg(name, QLatin1String(orderName)),
                       spreadOf(times) + QString(", %1 found").arg(found));
            }
        }
    }

    void idle()
    {
        idleFor(5000);
        const double start = clockNow(CLOCK_PROCESS_CPUTIME_ID);
        QEventLoop rest;
        QTimer::singleShot(20'000, &rest, &QEventLoop::quit);
        rest.exec();
        report("  work in 20 s of rest", inMilliseconds(clockNow(CLOCK_PROCESS_CPUTIME_ID) - start));
    }

private:
    Engine m_engine;
    MainWindow m_window{m_engine};
    ShootPage &m_page = *m_window.findChild<ShootPage *>();
    Shoot &m_shoot = m_page.shoot();
    PhotoView &m_grid = *m_window.findChild<PhotoView *>("grid");
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationDomain("calotype");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"folders", "How many folders of 100 photos there are.", "N", "1000"},
                       {"open", "Only open this archive, which an earlier run has made.", "FOLDER"},
                       {"search", "And then search it."}});
    parser.process(application);
    const int folders = parser.value("folders").toInt();
    if (folders < 1)
        parser.showHelp(2);
    setOperatorTypes(operators::catalogue());

    if (parser.isSet("open")) {
        theme::apply();
        Bench bench;
        bench.open(parser.value("open"), folders * photosInFolder);
        if (parser.isSet("search")) {
            bench.search();
            bench.idle();
        }
        report("  peak memory", QString("%1 MB").arg(peakProcessMemory() >> 20));
        return 0;
    }
    const PrivateHome home;
    const QTemporaryDir archive;
    writeArchive(archive.path(), folders);
    const QStringList open{"--folders", QString::number(folders), "--open", archive.path()};
    report("First opening, with no index", {});
    const int status = QProcess::execute(QCoreApplication::applicationFilePath(), open);
    report("Second opening, in a new process", {});
    return status | QProcess::execute(QCoreApplication::applicationFilePath(), open + QStringList("--search"));
}
