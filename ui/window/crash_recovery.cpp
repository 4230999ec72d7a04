#include "ui/window/crash_recovery.h"

#include "pipeline/core/crash_report.h"
#include "ui/preferences/preferences.h"
#include "ui/window/main_window.h"

#include <QDir>
#include <QStandardPaths>

namespace calotype {
namespace {

// Its lines are the device's name, the number of the virtual copy, and the path.
QString reportPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/calotype/driver-crash";
}

} // namespace

CrashRecovery::CrashRecovery()
{
    QFile file(reportPath());
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QString report = QString::fromUtf8(file.read(1 << 16));
    const QString device = report.section('\n', 0, 0);
    // Only one of two windows that start together can remove it.
    if (!file.remove() || device.isEmpty())
        return;
    m_place = {report.section('\n', 2), std::max(1, report.section('\n', 1, 1).toInt())};
    Preferences preferences = Preferences::load();
    preferences.crashedDevice = device;
    preferences.save();
}

void CrashRecovery::enable()
{
    QDir().mkpath(QFileInfo(reportPath()).path());
    crashReport::enable(reportPath());
}

void CrashRecovery::open(MainWindow &window, const QString &path) const
{
    const AppContext &app = window.app();
    // If it crashes although the processor was wanted, there is none, and the same photo would crash every start.
    const EngineOptions &options = app.engine.options();
    const bool mayReturn = options.crashedDevice.isEmpty() || !options.device.isEmpty();
    const auto note = [mayReturn](const Photo &place) {
        if (mayReturn)
            crashReport::setDetails(QByteArray::number(place.copy) + '\n' + place.path.toUtf8());
    };
    const auto follow = [note, &app] {
        note(app.document.isOpen() ? app.document.photo() : Photo{app.selection.folder()});
    };
    QObject::connect(&app.document, &Document::photoChanged, &window, follow);
    QObject::connect(&app.selection, &Selection::folderChanged, &window, follow);

    const QFileInfo place(m_place.path);
    const QFileInfo given(path);
    if (place.exists() && (path.isEmpty() || given == place || given == QFileInfo(place.path()))) {
        note(m_place);
        if (place.isDir())
            window.open(m_place.path);
        else
            window.openPhoto(m_place);
    } else if (!path.isEmpty()) {
        note({given.absoluteFilePath()});
        window.open(path);
    } else if (mayReturn) {
        window.openLastView();
    }
}

} // namespace calotype
