#include "ui/context/colord_profiles.h"

#include <QTimer>
#include <QtDBus/QDBusArgument>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusObjectPath>

namespace calotype {
namespace {

constexpr QLatin1StringView service("org.freedesktop.ColorManager");
constexpr QLatin1StringView managerPath("/org/freedesktop/ColorManager");

// Not systemBus(): a libdbus that is not the system's, such as conda-forge's, looks for it under its own prefix.
QDBusConnection bus()
{
    return QDBusConnection::connectToBus(
        qEnvironmentVariable("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/var/run/dbus/system_bus_socket"), "colord");
}

// Empty if there is no answer.
template <typename Result>
Result call(const QString &path, const QString &interface, const QString &method, const QString &argument)
{
    constexpr int patience = 5000;
    if (QThread::currentThread()->isInterruptionRequested())
        return {};
    const QDBusMessage reply = bus().call(QDBusMessage::createMethodCall(service, path, interface, method) << argument,
                                          QDBus::Block, patience);
    return reply.type() == QDBusMessage::ReplyMessage ? qdbus_cast<Result>(reply.arguments().value(0)) : Result();
}

QVariantMap propertiesOf(const QDBusObjectPath &object, const QString &kind)
{
    return call<QVariantMap>(object.path(), "org.freedesktop.DBus.Properties", "GetAll", service + '.' + kind);
}

// 0 if the device is not that screen. Desktops spell makers' names each in their own way, so those are not compared.
int likeness(const QVariantMap &device, const ScreenIdentity &screen)
{
    const auto is = [&](const QString &key, const QString &wanted) {
        return !wanted.isEmpty() &&
               device[key].toString().trimmed().compare(wanted.trimmed(), Qt::CaseInsensitive) == 0;
    };
    const QString connector = qdbus_cast<QMap<QString, QString>>(device["Metadata"]).value("XRANDR_name");
    const bool isPluggedThere = !connector.isEmpty() && connector == screen.connector;
    if (is("Model", screen.model) && is("Serial", screen.serial))
        return 4;
    if (!is("Model", screen.model))
        return isPluggedThere ? 2 : 0;
    return isPluggedThere ? 3 : screen.otherConnectors.contains(connector) ? 0 : 1;
}

// Nothing if two fit equally well: no profile is better than another screen's.
QVariantMap deviceOf(const ScreenIdentity &screen)
{
    QVariantMap found;
    int best = 0;
    for (const QDBusObjectPath &path :
         call<QList<QDBusObjectPath>>(managerPath, service, "GetDevicesByKind", "display")) {
        const QVariantMap device = propertiesOf(path, "Device");
        if (const int score = likeness(device, screen); score >= best)
            found = std::exchange(best, score) < score ? device : QVariantMap();
    }
    return found;
}

QString profilePathOf(const ScreenIdentity &screen)
{
    const QVariantMap device = deviceOf(screen);
    // The user has switched its colour management off, or it is being measured.
    if (!device["Enabled"].toBool() || !device["ProfilingInhibitors"].toStringList().isEmpty())
        return {};
    const auto profiles = qdbus_cast<QList<QDBusObjectPath>>(device["Profiles"]);
    return profiles.isEmpty() ? QString() : propertiesOf(profiles.first(), "Profile").value("Filename").toString();
}

} // namespace

ColordProfiles::ColordProfiles(QObject *parent) : QObject(parent), m_asker(new QTimer)
{
    m_asker->setSingleShot(true);
    m_asker->setInterval(50);
    m_asker->moveToThread(&m_thread);
    connect(m_asker, &QTimer::timeout, m_asker, [this] { ask(); });
    connect(&m_thread, &QThread::finished, m_asker, &QObject::deleteLater);
    QMetaObject::invokeMethod(m_asker, [this] {
        for (const QString &signal : QStringList{"DeviceAdded", "DeviceRemoved", "DeviceChanged", "ProfileChanged"})
            bus().connect(service, managerPath, service, signal, m_asker, SLOT(start()));
    });
    m_thread.start();
}

ColordProfiles::~ColordProfiles()
{
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

void ColordProfiles::watch(const ScreenIdentity &screen)
{
    if (std::exchange(m_watched, screen) == screen)
        return;
    QMetaObject::invokeMethod(m_asker, [this, screen] {
        m_asked = screen;
        ask();
    });
}

void ColordProfiles::ask()
{
    QMetaObject::invokeMethod(this, [this, path = profilePathOf(m_asked)] {
        m_path = path;
        emit changed();
    });
}

} // namespace calotype
