// Finds screens' profiles through a stand-in for colord, on a bus of the test's own, and asks a stand-in compositor.

#include "ui/context/colord_profiles.h"
#include "ui/context/wayland_colour.h"

#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusMetaType>
#include <QtDBus/QDBusObjectPath>
#include <QtDBus/QDBusVirtualObject>

#include <wayland-server.h>

#include <thread>

using namespace calotype;

namespace {

constexpr int patience = 30'000;
const QString service = "org.freedesktop.ColorManager";
const QString root = "/org/freedesktop/ColorManager";
using Metadata = QMap<QString, QString>;

struct Display {
    QString connector;
    QString model;
    QString serial;
    QString profile;
    bool isEnabled = true;
};

// Its objects are ROOT/devices/N and ROOT/profiles/N.
class Colord : public QDBusVirtualObject {
public:
    explicit Colord(const QString &address) : m_bus(QDBusConnection::connectToBus(address, "mock"))
    {
        qDBusRegisterMetaType<Metadata>();
        m_bus.registerVirtualObject(root, this, QDBusConnection::SubPath);
        m_bus.registerService(service);
    }

    ~Colord() override
    {
        m_bus.unregisterService(service);
        m_bus.unregisterObject(root, QDBusConnection::UnregisterTree);
    }

    void set(const QList<Display> &displays, const QString &signal)
    {
        m_displays = displays;
        m_bus.send(QDBusMessage::createSignal(root, service, signal) << QVariant::fromValue(pathOf("devices", 0)));
    }

    QString introspect(const QString &) const override { return {}; }

    bool handleMessage(const QDBusMessage &message, const QDBusConnection &) override
    {
        if (message.member() == "GetAll")
            return m_bus.send(message.createReply(propertiesOf(message.path())));
        QList<QDBusObjectPath> paths;
        for (int index = 0; index < m_displays.size(); ++index)
            paths += pathOf("devices", index);
        return message.member() == "GetDevicesByKind" && m_bus.send(message.createReply(QVariant::fromValue(paths)));
    }

private:
    static QDBusObjectPath pathOf(const QString &kind, int index)
    {
        return QDBusObjectPath(QString("%1/%2/%3").arg(root, kind).arg(index));
    }

    QVariantMap propertiesOf(const QString &path) const
    {
        const int index = path.section('/', -1).toInt();
        const Display display = m_displays.value(index);
        if (path.contains("/profiles/"))
            return {{"Filename", display.profile}};
        return {{"Model", display.model},
                {"Serial", display.serial},
                {"Enabled", display.isEnabled},
                {"Metadata", QVariant::fromValue(Metadata{{"XRANDR_name", display.connector}})},
                {"Profiles", QVariant::fromValue(QList{pathOf("profiles", index)})}};
    }

    QDBusConnection m_bus;
    QList<Display> m_displays;
};

// Once it has an answer.
QString pathFor(ColordProfiles &profiles, const ScreenIdentity &screen)
{
    QSignalSpy answered(&profiles, &ColordProfiles::changed);
    profiles.watch(screen);
    return answered.wait(patience) ? profiles.path() : QString("no answer");
}

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_daemon;
    QString m_address = "unix:path=" + m_folder.filePath("bus");

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("dbus-daemon is not installed");
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", m_address.toUtf8());
        QFile config(m_folder.filePath("bus.conf"));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write("<busconfig><listen>" + m_address.toUtf8() +
                     "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                     "<allow receive_sender='*'/></policy></busconfig>");
        config.close();
        m_daemon.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", config.fileName()});
        QVERIFY(m_daemon.waitForReadyRead(patience));
    }

    void cleanupTestCase()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    void aScreenIsToldFromTheOthers_data()
    {
        QTest::addColumn<QStringList>("screen");
        QTest::addColumn<QString>("profile");
        QTest::newRow("by connector") << QStringList{"eDP-1", "0x1234", ""} << "/laptop.icc";
        QTest::newRow("one of twins") << QStringList{"DP-2", "CS2420", ""} << "/right.icc";
        QTest::newRow("serial before connector") << QStringList{"DP-2", "CS2420", "111"} << "/left.icc";
        QTest::newRow("by model") << QStringList{"output 3", "u2720q", ""} << "/dell.icc";
        QTest::newRow("either twin") << QStringList{"output 3", "CS2420", ""} << "";
        QTest::newRow("its twin's") << QStringList{"DP-9", "U2720Q", "", "HDMI-1"} << "";
        QTest::newRow("switched off") << QStringList{"DP-3", "Projector", ""} << "";
        QTest::newRow("unknown") << QStringList{"", "", ""} << "";
    }

    void aScreenIsToldFromTheOthers()
    {
        QFETCH(const QStringList, screen);
        Colord colord(m_address);
        colord.set({{"eDP-1", "Built-in", "", "/laptop.icc"},
                    {"DP-1", "CS2420", "111", "/left.icc"},
                    {"DP-2", "CS2420", "222", "/right.icc"},
                    {"HDMI-1", "U2720Q", "", "/dell.icc"},
                    {"DP-3", "Projector", "", "/off.icc", false}},
                   "DeviceAdded");
        ColordProfiles profiles;
        QTEST(pathFor(profiles, {screen[0], screen[1], screen[2], screen.mid(3)}), "profile");
    }

    void aCompositorThatManagesColourIsRecognised_data()
    {
        QTest::addColumn<bool>("manages");
        QTest::newRow("wl_compositor") << false;
        QTest::newRow("wp_color_representation_manager_v1") << false;
        QTest::newRow("wp_color_manager_v1") << true;
        QTest::newRow("xx_color_manager_v4") << true;
    }

    void aCompositorThatManagesColourIsRecognised()
    {
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(m_folder.path()));
        qputenv("WAYLAND_DISPLAY", "compositor");
        const std::unique_ptr<wl_display, void (*)(wl_display *)> display(wl_display_create(), wl_display_destroy);
        QCOMPARE(wl_display_add_socket(display.get(), "compositor"), 0);
        const wl_interface offered{QTest::currentDataTag(), 1, 0, nullptr, 0, nullptr};
        wl_global_create(display.get(), &offered, 1, nullptr, nullptr);
        const std::jthread server([&](const std::stop_token &stop) {
            while (!stop.stop_requested()) {
                wl_event_loop_dispatch(wl_display_get_event_loop(display.get()), 10);
                wl_display_flush_clients(display.get());
            }
            wl_display_destroy_clients(display.get());
        });
        QTEST(compositorManagesColour(), "manages");
    }

    void itFollowsColordAndTheWindow()
    {
        ColordProfiles profiles;
        QCOMPARE(pathFor(profiles, {"DP-1"}), "");

        Colord colord(m_address);
        colord.set({{"DP-1", "", "", "/first.icc"}}, "DeviceAdded");
        QTRY_COMPARE_WITH_TIMEOUT(profiles.path(), "/first.icc", patience);
        colord.set({{"DP-1", "", "", "/second.icc"}, {"DP-2", "", "", "/other.icc"}}, "DeviceChanged");
        QTRY_COMPARE_WITH_TIMEOUT(profiles.path(), "/second.icc", patience);
        profiles.watch({"DP-2"});
        QTRY_COMPARE_WITH_TIMEOUT(profiles.path(), "/other.icc", patience);
        colord.set({}, "DeviceRemoved");
        QTRY_COMPARE_WITH_TIMEOUT(profiles.path(), "", patience);
    }
};

QTEST_GUILESS_MAIN(ScreensTest)
#include "screens_test.moc"
