#include "ui/tools/parameter_form.h"

#include "pipeline/library/document.h"
#include "ui/tools/special_controls.h"
#include "ui/widgets/control.h"
#include "ui/widgets/fold_button.h"

#include <QVBoxLayout>

namespace calotype {

ParameterForm::ParameterForm(const PanelContext &context, const Instance &instance)
    : m_context(context), m_instance(instance), m_type(*findOperatorType(instance.id)), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(0, 0, 0, 8);
    m_layout->setSpacing(0);
    addRows({});
    for (const Parameter &parameter : m_type.parameters)
        if (Control *illustration = illustrationOf(parameter))
            addRow(parameter, illustration);
    for (const Parameter &parameter : m_type.parameters)
        if (!parameter.group.isEmpty() && std::ranges::count(m_groups, parameter.group, &Group::title) == 0)
            addGroup(parameter.group);
}

void ParameterForm::addRows(const QString &group)
{
    for (const Parameter &parameter : m_type.parameters)
        if (!parameter.hidden && parameter.group == group)
            addRow(parameter, controlFor(m_context, m_instance, parameter));
}

void ParameterForm::addRow(const Parameter &parameter, Control *control)
{
    if (!control) // Another parameter's control shows it, or the picture does.
        return;
    connect(control, &Control::edited, this, [this, key = parameter.key](const Value &value, Gesture gesture) {
        m_document.setValue(m_instance, key, value, gesture);
    });
    m_layout->addWidget(control);
    m_rows.push_back({&parameter, control});
}

void ParameterForm::addGroup(const QString &title)
{
    auto *button = new FoldButton(title, FoldButton::Level::Group);
    // A second instance is usually a local edit, so its mask group starts unfolded.
    button->setChecked(m_instance.number > 1 && !m_context.isInMasksMode &&
                       std::ranges::any_of(m_type.parameters, [&](const Parameter &parameter) {
                           return parameter.group == title && parameter.form == Parameter::Form::Mask;
                       }));
    connect(button, &FoldButton::toggled, this, &ParameterForm::refresh);
    m_layout->addWidget(button);
    m_groups.push_back({title, button});
    addRows(title);
}

void ParameterForm::present(const QStringList &keys, bool isInEffect)
{
    m_only = keys;
    m_isInEffect = isInEffect;
    refresh();
}

void ParameterForm::insertBefore(const QString &key, QWidget *widget)
{
    const auto row = std::ranges::find_if(m_rows, [&](const Row &each) { return each.parameter->key == key; });
    m_layout->insertWidget(row == m_rows.end() ? -1 : m_layout->indexOf(row->control), widget);
}

void ParameterForm::refresh()
{
    const Settings settings = m_document.settings(m_instance);
    const Settings defaults = m_document.defaults(m_instance);
    const auto isShown = [&](const Parameter &parameter) {
        return settings.satisfies(parameter.shownWhen) &&
               (!parameter.shownFor || parameter.shownFor(*m_document.source()));
    };
    // If the parameters that a search found are all hidden by their conditions, the whole form is shown.
    const bool isNarrowed = std::ranges::any_of(
        m_rows, [&](const Row &row) { return m_only.contains(row.parameter->key) && isShown(*row.parameter); });
    QStringList groupsInUse;
    for (const auto &[parameter, control] : m_rows) {
        const bool applies = isShown(*parameter);
        const auto group = std::ranges::find(m_groups, parameter->group, &Group::title);
        if (applies)
            groupsInUse += parameter->group;
        control->present({settings.values.at(parameter->key), defaults.values.at(parameter->key), m_isInEffect,
                          m_document.folder()});
        const bool isUnfolded = group == m_groups.end() || group->button->isChecked();
        control->setVisible(applies && (isNarrowed ? m_only.contains(parameter->key) : isUnfolded));
    }
    for (const auto &[title, button] : m_groups)
        button->setVisible(!isNarrowed && groupsInUse.contains(title));
}

} // namespace calotype
