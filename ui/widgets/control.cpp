#include "ui/widgets/control.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>

namespace calotype {
namespace {

void layOutRow(QWidget &control, const Parameter &parameter, QWidget *field, int fieldStretch)
{
    auto *row = new QHBoxLayout(&control);
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    auto *label = new PlainLabel(parameter.label, "quiet");
    row->addWidget(label, 2);
    row->addWidget(field, fieldStretch);
    label->setBuddy(field); // On Linux, a screen reader has no other name for a combo box than its label.
}

class ToggleControl : public Control {
public:
    explicit ToggleControl(const Parameter &parameter) : m_switch(switchButton(parameter.label))
    {
        layOutRow(*this, parameter, m_switch, 0);
        connect(m_switch, &QCheckBox::clicked, this, [this](bool on) { emit edited(on, Gesture::Begins); });
    }

    void present(const State &state) override { m_switch->setChecked(state.value == Value(true)); }

private:
    QCheckBox *m_switch;
};

class OptionControl : public Control {
public:
    explicit OptionControl(const Parameter &parameter)
        : m_parameter(parameter), m_box(new OptionBox([this] { return options(); }))
    {
        m_box->setAccessibleName(parameter.label);
        layOutRow(*this, parameter, m_box, 3);
        const auto report = [this](const QString &key) { emit edited(key, Gesture::Begins); };
        connect(m_box, &OptionBox::chosen, this, report);
        // Choosing a name again accepts that its data has changed since it was stored.
        if (parameter.kind == Parameter::Kind::Name)
            connect(m_box, &OptionBox::chosenAgain, this, report);
    }

    void present(const State &state) override
    {
        if (m_parameter.kind == Parameter::Kind::File)
            m_box->offerFiles(m_parameter.fileFilter, state.folder);
        m_box->setValue(toText(state.value));
    }

private:
    std::vector<Option> options() const
    {
        std::vector<Option> all = m_parameter.options ? m_parameter.options() : std::vector<Option>();
        if (toText(m_parameter.fallback).isEmpty() && std::ranges::count(all, QString(), &Option::key) == 0)
            all.insert(all.begin(), {"", Control::tr("None", "no file or profile is chosen")});
        return all;
    }

    const Parameter &m_parameter;
    OptionBox *m_box;
};

// A number's named stops in a list, over a slider that shows once some other value is wanted.
class StopsControl : public Control {
public:
    explicit StopsControl(const Parameter &parameter)
        : m_parameter(parameter), m_box(new OptionBox([this] { return options(); }))
    {
        Parameter custom = parameter;
        custom.label = Control::tr("Custom");
        m_slider = new Slider(custom);
        m_slider->setAccessibleName(parameter.label);
        m_box->setAccessibleName(parameter.label);
        auto *row = new QWidget;
        layOutRow(*row, parameter, m_box, 3);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(row);
        column->addWidget(m_slider);

        connect(m_box, &OptionBox::chosen, this, [this](const QString &key) {
            m_keepsSlider = key.isEmpty();
            m_slider->setVisible(m_keepsSlider);
            if (!m_keepsSlider)
                emit edited(key.toDouble(), Gesture::Begins);
            else if (m_box->hasFocus())
                m_slider->setFocus();
        });
        connect(m_slider, &Control::edited, this, [this](const Value &value, Gesture gesture) {
            m_keepsSlider = true;
            emit edited(value, gesture);
        });
    }

    void present(const State &state) override
    {
        const bool isNamed = m_parameter.stopAt(state.value) != nullptr;
        m_box->setValue(isNamed ? toText(state.value) : QString());
        m_slider->present(state);
        m_slider->setVisible(m_keepsSlider || !isNamed);
    }

private:
    std::vector<Option> options() const
    {
        std::vector<Option> all;
        all.reserve(m_parameter.stops.size() + 1);
        for (const Stop &stop : m_parameter.stops)
            all.push_back({toText(stop.value), stop.label});
        all.push_back({"", Control::tr("Custom")});
        return all;
    }

    const Parameter &m_parameter;
    OptionBox *m_box;
    Slider *m_slider = nullptr;
    bool m_keepsSlider = false; // It must not vanish from under the pointer as it passes a stop.
};

Control *controlOfKind(const Parameter &parameter)
{
    switch (parameter.kind) {
    case Parameter::Kind::Number:
    case Parameter::Kind::Integer:
        if (!parameter.stops.empty())
            return new StopsControl(parameter);
        return new Slider(parameter);
    case Parameter::Kind::Toggle:
        return new ToggleControl(parameter);
    case Parameter::Kind::Choice:
    case Parameter::Kind::Name:
    case Parameter::Kind::File:
    case Parameter::Kind::Data:
        break;
    }
    return new OptionControl(parameter);
}

} // namespace

Control *Control::create(const Parameter &parameter)
{
    Control *control = controlOfKind(parameter);
    control->setObjectName(parameter.key);
    control->setAccessibleName(parameter.label);
    control->setAccessibleDescription(parameter.tooltip);
    control->setToolTip(plainTip(parameter.tooltip));
    return control;
}

} // namespace calotype
