#include "ui/panels/operator_panel.h"

#include "ui/document/document.h"
#include "ui/panels/parameter_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/plain_label.h"

#include <QBoxLayout>

namespace calotype {

OperatorPanel::OperatorPanel(const Workspace &workspace, const Instance &instance)
    : m_workspace(workspace), m_instance(instance)
{
    setObjectName(instance.name());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 0);
    column->setSpacing(0);
    column->addLayout(makeHeader(*findOperatorType(instance.id)));
}

QBoxLayout *OperatorPanel::makeHeader(const OperatorType &type)
{
    const bool isFirst = m_instance.number == 1;
    const QString name = isFirst ? type.label : tr("%1 %2").arg(type.label).arg(m_instance.number);
    auto *header = new QHBoxLayout;
    header->setSpacing(0);

    m_title = new FoldButton(name, FoldButton::Level::Panel);
    m_title->setObjectName("title");
    m_title->setToolTip(plainTip(type.tooltip));
    connect(m_title, &FoldButton::toggled, this, &OperatorPanel::refresh);
    connect(m_title, &FoldButton::clicked, this, [this](bool unfolded) {
        if (unfolded)
            emit opened();
    });
    header->addWidget(m_title, 1);

    m_reset = iconButton("reset", tr("Reset %1").arg(name));
    m_reset->setObjectName("reset");
    connect(m_reset, &QAbstractButton::clicked, this, [this] { m_document.reset(m_instance); });
    header->addWidget(m_reset);

    if (isFirst && type.repeatable) {
        QToolButton *add = iconButton("add", tr("Add another %1").arg(name));
        add->setObjectName("add");
        connect(add, &QAbstractButton::clicked, this, [this] { m_document.addInstance(m_instance.id); });
        header->addWidget(add);
    } else if (!isFirst) {
        QToolButton *remove = iconButton("close", tr("Remove %1").arg(name));
        remove->setObjectName("remove");
        connect(remove, &QAbstractButton::clicked, this, [this] { m_document.removeInstance(m_instance); });
        header->addWidget(remove);
    }

    m_switch = switchButton(tr("%1 on").arg(name));
    m_switch->setObjectName("enabled");
    m_switch->setToolTip(tr("Switch %1 on or off").arg(name));
    connect(m_switch, &QAbstractButton::clicked, this, [this](bool on) {
        if (on)
            setUnfolded(true);
        m_document.setEnabled(m_instance, on);
    });
    header->addWidget(m_switch);
    return header;
}

void OperatorPanel::setUnfolded(bool unfolded)
{
    m_title->setChecked(unfolded);
}

// A file or a name at the head of the table tells instances apart, also when they are folded.
void OperatorPanel::showSubject(const Settings &settings, const Settings &defaults)
{
    const Parameter &first = findOperatorType(m_instance.id)->parameters.front();
    if (first.kind != Parameter::Kind::File && first.kind != Parameter::Kind::Name)
        return;
    const QString subject = settings == defaults ? QString() : toText(settings.values.at(first.key));
    if (std::exchange(m_subject, subject) != subject)
        m_title->setDetail(subject.isEmpty() ? subject : first.describe(subject));
}

void OperatorPanel::refresh()
{
    const Settings settings = m_document.settings(m_instance);
    m_switch->setChecked(settings.enabled);
    m_title->setDimmed(!settings.enabled);
    const Settings defaults = m_document.defaults(m_instance);
    m_reset->setVisible(settings != defaults);
    showSubject(settings, defaults);

    if (!m_form && m_title->isChecked()) {
        m_form = new ParameterForm(m_workspace, m_instance);
        layout()->addWidget(m_form);
        emit grew();
    }
    if (m_title->isChecked())
        m_form->refresh();
    if (m_form)
        m_form->setVisible(m_title->isChecked());
}

} // namespace calotype
