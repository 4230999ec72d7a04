#include "ui/context/screen_colour.h"

#include "pipeline/colour/screen.h"
#include "pipeline/core/error.h"
#include "ui/context/colord_profiles.h"
#include "ui/context/wayland_colour.h"
#include "ui/context/x11_profiles.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QWidget>
#include <QWindow>

namespace calotype {
namespace {

constexpr auto profileKey = "view/screenProfile";

Profile profileOf(const QWidget &window, X11Profiles &desktop)
{
    const QByteArray bytes = desktop.watch(int(QGuiApplication::screens().indexOf(window.screen())));
    return bytes.isEmpty() ? Profile() : Profile::fromIcc(bytes);
}

ScreenIdentity identityOf(const QScreen &screen)
{
    ScreenIdentity identity{screen.name(), screen.model(), screen.serialNumber()};
    for (const QScreen *other : QGuiApplication::screens())
        if (other != &screen)
            identity.otherConnectors += other->name();
    return identity;
}

// An error names the file, if there is one.
std::shared_ptr<const Screen> prepared(const Profile &profile, const QString &path)
{
    try {
        return std::make_shared<const Screen>(profile);
    } catch (const Error &error) {
        throw path.isEmpty() ? error : Error(ScreenColour::tr("%1: %2").arg(path, error.message()));
    }
}

} // namespace

QImage convertedFor(const Screen *screen, QImage srgb)
{
    if (screen && !srgb.isNull()) {
        srgb.convertTo(srgb.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
        for (int y = 0; y < srgb.height(); ++y)
            screen->convertSrgb(srgb.scanLine(y), srgb.width());
    }
    return srgb;
}

ScreenColour::ScreenColour(QWidget &window)
    : m_window(window), m_desktop(new X11Profiles(this)), m_chosen(QSettings().value(profileKey).toString())
{
    connect(m_desktop, &X11Profiles::changed, this, &ScreenColour::load, Qt::QueuedConnection);
    if (QGuiApplication::platformName().startsWith("wayland")) {
        m_isLeftToDesktop = compositorManagesColour();
        m_colord = new ColordProfiles(this);
        connect(m_colord, &ColordProfiles::changed, this, &ScreenColour::load);
    }
    // These renumber the screens.
    for (const auto signal :
         {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved, &QGuiApplication::primaryScreenChanged})
        connect(qGuiApp, signal, this, &ScreenColour::load, Qt::QueuedConnection);
    window.installEventFilter(this);
    load();
}

void ScreenColour::choose(const QString &path)
{
    m_chosen = path;
    QSettings().setValue(profileKey, path);
    load();
}

QString ScreenColour::colordPath() const
{
    return m_colord ? m_colord->path() : QString();
}

std::shared_ptr<const Screen> ScreenColour::screen() const
{
    const std::scoped_lock lock(m_mutex);
    return m_screen;
}

QImage ScreenColour::shown(const QImage &srgb) const
{
    return convertedFor(screen().get(), srgb);
}

// A window is on no screen until it is shown.
bool ScreenColour::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show && m_window.windowHandle()) {
        connect(m_window.windowHandle(), &QWindow::screenChanged, this, &ScreenColour::load, Qt::UniqueConnection);
        load();
    }
    return false;
}

void ScreenColour::load()
{
    if (m_colord && m_window.screen())
        m_colord->watch(identityOf(*m_window.screen()));
    const QString path = m_chosen.isEmpty() && !m_isLeftToDesktop ? colordPath() : m_chosen;
    QByteArray bytes;
    std::shared_ptr<const Screen> loaded;
    QString problem = failureOf([&] {
        const Profile profile = path.isEmpty() ? profileOf(m_window, *m_desktop) : Profile::named(path);
        if (profile.isSrgb() && profile.model() == Profile::Model::Rgb)
            return;
        loaded = profile.icc() == m_bytes ? screen() : prepared(profile, path);
        bytes = profile.icc();
    });
    if (!problem.isEmpty())
        problem = tr("Colours are shown as sRGB, because the screen's profile cannot be used: %1").arg(problem);
    if (bytes == m_bytes && problem == m_problem)
        return;
    m_bytes = bytes;
    m_problem = problem;
    {
        const std::scoped_lock lock(m_mutex);
        m_screen = loaded;
    }
    emit changed();
}

} // namespace calotype
