#include "ui/preferences/preferences_dialog.h"

#include "pipeline/compute/device_list.h"
#include "pipeline/core/error.h"
#include "ui/context/app_context.h"
#include "ui/context/screen_colour.h"
#include "ui/preferences/device_names.h"
#include "ui/preferences/language.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QAccessible>
#include <QDir>
#include <QFormLayout>
#include <QLabel>

#include <set>

namespace calotype {
namespace {

QString sizeText(std::size_t bytes)
{
    constexpr std::size_t gigabyte = 1 << 30;
    return bytes % gigabyte == 0 ? PreferencesDialog::tr("%L1 GB").arg(bytes / gigabyte)
                                 : PreferencesDialog::tr("%L1 MB").arg(bytes >> 20);
}

// Two drivers may offer the same device.
QString labelAmong(const std::vector<DeviceInfo> &devices, const DeviceInfo &device)
{
    const QString title = deviceTitle(device);
    const auto isNamesake = [&](const DeviceInfo &other) {
        return deviceTitle(other) == title && other.platform != device.platform;
    };
    return std::ranges::any_of(devices, isNamesake) ? title + ", " + device.platform : title;
}

} // namespace

PreferencesDialog::PreferencesDialog(const AppContext &app, Preferences startedWith)
    : QDialog(&app.window), m_startedWith(std::move(startedWith)), m_form(new QFormLayout),
      m_restart(paragraph({}, "accent"))
{
    setWindowTitle(tr("Preferences"));
    m_restart->setObjectName("restart");
    m_form->setHorizontalSpacing(16);
    m_form->setVerticalSpacing(4);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_restart, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 16);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(m_form);
    column->addLayout(foot);

    addLanguage();
    addProfile(app.screen);
    addDevice(app.engine);
    addMemory(app.engine.options());
    foot->addWidget(closeButtonFor(*this));
    showRestart();
}

OptionBox *PreferencesDialog::addRow(const QString &name, const QString &label, const std::vector<Option> &options,
                                     const QString &value, const QString &help)
{
    auto *box = new OptionBox([options] { return options; });
    box->setObjectName(name);
    box->setAccessibleName(QString(label).remove('&'));
    box->setAccessibleDescription(help);
    box->setValue(value);
    QLabel *remark = paragraph(help, "quiet");
    remark->setFixedWidth(26 * fontMetrics().height());
    remark->setContentsMargins(0, 0, 0, 12);
    m_form->addRow(label, box);
    m_form->addRow(QString(), remark);
    return box;
}

void PreferencesDialog::addLanguage()
{
    std::vector<Option> options{{"", tr("As the system")}};
    for (const QString &code : Language::codes())
        options.push_back({code, Language::nameOf(code)});
    OptionBox *box = addRow("language", tr("&Language"), options, m_chosen.language,
                            tr("Numbers and dates keep to the system's format."));
    connect(box, &OptionBox::chosen, this, [this](const QString &code) {
        m_chosen.language = code;
        keep();
    });
}

void PreferencesDialog::addProfile(ScreenColour &screen)
{
    std::vector<Option> options{{"", tr("The screen's own")}};
    QString help = tr("It changes how photos look here, and never what is exported.");
    if (screen.isLeftToDesktop()) {
        options.front().label = tr("Left to the desktop");
        help +=
            '\n' + tr("This desktop manages colour itself. Choose a profile only if it does not apply your screen's.");
        if (const QString path = screen.colordPath(); !path.isEmpty())
            options.push_back({path, QFileInfo(path).fileName()});
    }
    OptionBox *box = addRow("profile", tr("Screen &profile"), options, screen.chosen(), help);
    box->offerFiles(tr("ICC profiles (*.icc *.icm *.ICC *.ICM)"), {});
    box->refill();
    connect(box, &OptionBox::chosen, this, [box, &screen](const QString &path) {
        screen.choose(path.isEmpty() ? path : QDir::cleanPath(QDir().absoluteFilePath(path)));
        box->setValue(screen.chosen());
    });
}

void PreferencesDialog::addDevice(const Engine &engine)
{
    std::vector<Option> options{{"", tr("Automatic")}};
    QString help = tr("No device is in use.");
    QString driverName;
    if (!engine.isStarting()) {
        // The engine reports any failure, as soon as a photo is opened.
        failureOf([&] {
            const std::vector<DeviceInfo> devices = listDevices();
            for (const DeviceInfo &device : devices)
                options.push_back({deviceName(device), labelAmong(devices, device)});
            help = tr("In use: %1").arg(labelAmong(devices, engine.deviceInfo()));
            driverName = deviceName(engine.deviceInfo());
        });
    }
    if (std::ranges::count(options, m_chosen.device, &Option::key) == 0)
        options.push_back({m_chosen.device, tr("%1 (not found)").arg(deviceModel(m_chosen.device)).trimmed()});
    if (!engine.options().device.isEmpty())
        help += '\n' + tr("%1 on the command line overrides this choice.").arg("--device");
    // A key that no device has.
    const QString afterCrash = "after-crash";
    if (!m_chosen.crashedDevice.isEmpty())
        options.push_back({afterCrash, tr("The processor, because a driver crashed")});
    const QString value = m_chosen.crashedDevice.isEmpty() ? m_chosen.device : afterCrash;
    OptionBox *box = addRow("device", tr("&Device"), options, value, help);
    box->setToolTip(plainTip(driverName.isEmpty() ? driverName : tr("In use: %1").arg(driverName)));
    connect(box, &OptionBox::chosen, this, [this, afterCrash, before = m_chosen](const QString &name) {
        m_chosen.device = name == afterCrash ? before.device : name;
        m_chosen.crashedDevice = name == afterCrash ? before.crashedDevice : QString();
        keep();
    });
}

void PreferencesDialog::addMemory(const EngineOptions &running)
{
    std::vector<Option> options;
    for (const uint megabytes : std::set<uint>{0, 256, 512, 1024, 2048, 4096, 8192, m_chosen.megabytes})
        options.push_back(
            {QString::number(megabytes), megabytes == 0 ? tr("Automatic") : sizeText(std::size_t(megabytes) << 20)});
    QString help = tr("The most device memory for the view, thumbnails and exports together.");
    if (running.memory >> 20 != m_startedWith.megabytes)
        help += '\n' + tr("%1 on the command line overrides this choice.").arg("--memory");
    connect(addRow("memory", tr("&Memory"), options, QString::number(m_chosen.megabytes), help), &OptionBox::chosen,
            this, [this](const QString &megabytes) {
                m_chosen.megabytes = megabytes.toUInt();
                keep();
            });
}

void PreferencesDialog::keep()
{
    m_chosen.save();
    showRestart();
    QAccessibleEvent alert(m_restart, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void PreferencesDialog::showRestart()
{
    m_restart->setText(m_chosen == m_startedWith ? QString() : tr("Restart Calotype for this to take effect."));
}

} // namespace calotype
