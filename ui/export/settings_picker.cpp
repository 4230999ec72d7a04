#include "ui/export/settings_picker.h"

#include "pipeline/core/error.h"
#include "pipeline/export/saved_settings.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/question.h"

#include <QHBoxLayout>

namespace calotype {

SettingsPicker::SettingsPicker()
    : m_box(new OptionBox([this] { return options(); })), m_remove(iconButton("close", tr("Delete these settings")))
{
    setObjectName("settings");
    m_box->setAccessibleName(tr("Saved settings"));
    m_remove->setObjectName("remove");
    QToolButton *saveButton = iconButton("save-settings", tr("Save these settings under a name"));
    saveButton->setObjectName("save");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_box, 1);
    row->addWidget(m_remove);
    row->addWidget(saveButton);
    setFocusProxy(m_box);

    connect(m_box, &OptionBox::chosen, this, &SettingsPicker::load);
    connect(saveButton, &QToolButton::clicked, this, [this] {
        askName(this, tr("Save export settings"), m_lastName, std::bind_front(&SettingsPicker::save, this));
    });
    connect(m_remove, &QToolButton::clicked, this, &SettingsPicker::remove);
}

void SettingsPicker::follow(const ExportSettings &settings)
{
    m_settings = settings;
    const QStringList known = keysOf(savedSettings::list());
    const QStringList names = QStringList{m_box->value(), m_lastName} + known;
    const auto found = std::ranges::find_if(
        names, [&](const QString &name) { return known.contains(name) && savedSettings::holds(name, settings); });
    m_box->setValue(found == names.end() ? QString() : *found);
    m_remove->setVisible(savedSettings::isUsers(m_box->value()));
}

std::vector<Option> SettingsPicker::options() const
{
    std::vector<Option> options = savedSettings::list();
    if (m_box->value().isEmpty())
        options.insert(options.begin(), {{}, tr("Custom")});
    return options;
}

void SettingsPicker::load(const QString &name)
{
    m_lastName = savedSettings::isUsers(name) ? name : QString();
    attempt([&] { emit chosen(savedSettings::load(name)); });
}

void SettingsPicker::save(const QString &name)
{
    if (name != m_lastName && savedSettings::isUsers(name) &&
        !confirmLoss(this, tr("There are already settings named “%1”.").arg(name), tr("Replace")))
        return;
    attempt([&] {
        savedSettings::save(name, m_settings);
        m_lastName = name;
        m_box->setValue(name);
        follow(m_settings);
    });
}

void SettingsPicker::remove()
{
    const QString name = m_box->value();
    if (!confirmLoss(this, tr("Delete the settings “%1”?").arg(name), tr("Delete")))
        return;
    m_lastName.clear();
    attempt([&] { savedSettings::remove(name); });
    m_box->setFocus();
    follow(m_settings);
}

void SettingsPicker::attempt(const std::function<void()> &work)
{
    if (const QString error = failureOf(work); !error.isEmpty())
        emit failed(error);
}

} // namespace calotype
