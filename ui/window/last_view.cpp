#include "ui/window/last_view.h"

#include "ui/browser/shoot_page.h"
#include "ui/context/app_context.h"

#include <QDir>
#include <QSettings>

namespace calotype {
namespace {

using namespace std::chrono_literals;
using Kind = ShootView::Kind;

const QStringList kindNames{"none", "folder", "library", "search", "collection"};

// Set for a while after going back. A start that finds it knows that the last one came to no orderly end.
constexpr char trialKey[] = "session/returning";

ShootView storedView()
{
    QSettings settings;
    settings.beginGroup("session");
    return {Kind(std::max(0, int(kindNames.indexOf(settings.value("kind").toString())))),
            settings.value("name").toString(),
            {settings.value("photo").toString(), std::max(1, settings.value("copy").toInt())},
            settings.value("editor").toBool()};
}

// The folder in which a disk is mounted stays when it is unplugged, but is empty.
bool isThere(const QString &folder)
{
    return QDir::isAbsolutePath(folder) && QFileInfo(folder).isDir() && !QDir(folder).isEmpty();
}

QStringList foldersOf(const ShootView &view)
{
    switch (view.kind) {
    case Kind::None:
        break;
    case Kind::Folder:
        return {view.name};
    case Kind::Library:
        return Places::library().roots();
    case Kind::Search:
        if (const auto searches = Places::searches(); searches.contains(view.name))
            return searches.at(view.name).scope.value_or(Places::library()).roots();
        break;
    case Kind::Collection:
        return Places::collections().contains(view.name) ? Places::scopeOf(view.name).roots() : QStringList();
    }
    return {};
}

// As much of it as can still be shown.
ShootView remainsOf(ShootView view, const QStringList &folders)
{
    if (std::ranges::none_of(folders, isThere))
        return {};
    const Photo &photo = view.photo;
    if (!QDir::isAbsolutePath(photo.path) || !QFileInfo(photo.path).isFile() ||
        (photo.copy > 1 && !QFileInfo::exists(photo.sidecar())))
        return {view.kind, view.name};
    return view;
}

} // namespace

LastView::LastView(const AppContext &app, ShootPage &page) : m_page(page), m_lane(app.jobs, JobQueue::Priority::Opening)
{
    m_storeTimer.setSingleShot(true);
    m_storeTimer.setInterval(2s);
    m_trialTimer.setSingleShot(true);
    m_trialTimer.setInterval(60s);
    connect(&page, &ShootPage::changed, this, [this] {
        m_hasShown |= !m_page.place().isEmpty();
        m_storeTimer.start();
    });
    // Not before its picture has come: a photo that crashes the program is then not the one to go back to.
    connect(&m_storeTimer, &QTimer::timeout, this, [this] { m_page.isBusy() ? m_storeTimer.start() : store(); });
    connect(&m_trialTimer, &QTimer::timeout, this, [] { QSettings().remove(trialKey); });
    app.window.installEventFilter(this);
}

void LastView::restore()
{
    if (QSettings settings; settings.contains(trialKey)) {
        settings.remove(trialKey);
        settings.remove("session/kind");
        return;
    }
    const ShootView last = storedView();
    m_lane.start([this, last, folders = foldersOf(last)] {
        QMetaObject::invokeMethod(this, [this, view = remainsOf(last, folders)] {
            if (view.kind == Kind::None || !m_page.place().isEmpty() || m_page.isBusy())
                return;
            QSettings settings;
            settings.setValue(trialKey, true);
            settings.sync();
            m_trialTimer.start();
            m_page.open(view);
        });
    });
}

bool LastView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Close) {
        store();
        if (m_trialTimer.isActive())
            QSettings().remove(trialKey);
    }
    return false;
}

// A window that has shown nothing leaves the settings alone, so a disk that is plugged in again is gone back to.
void LastView::store()
{
    if (!m_hasShown)
        return;
    const ShootView view = m_page.view();
    QSettings settings;
    settings.beginGroup("session");
    settings.setValue("kind", kindNames[int(view.kind)]);
    settings.setValue("name", view.name);
    settings.setValue("photo", view.photo.path);
    settings.setValue("copy", view.photo.copy);
    settings.setValue("editor", view.isInEditor);
}

} // namespace calotype
