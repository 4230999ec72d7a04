#include "ui/tools/mixer/mixer_control.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/colour/mixer.h"
#include "ui/tools/values.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>
#include <QToolButton>

namespace calotype {

MixerControl::MixerControl(const PanelContext &context, const Instance &instance)
    : m_document(context.document), m_instance(instance), m_input(context, instance), m_tool(context.canvas, m_input)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 4);
    row->setSpacing(2);
    column->addLayout(row);
    for (const Option &quantity : operators::mixerQuantities())
        addQuantity(quantity, *row);
    if (!context.isInMasksMode)
        row->addWidget(m_tool.makeButton(
            tr("Drag up or down on the picture to change the colours that are under the pointer. Escape ends")));
    // After the buttons, for the order of Tab.
    for (const std::vector<Slider *> &sliders : m_sliders)
        for (Slider *slider : sliders)
            column->addWidget(slider);
    findChild<QToolButton *>("saturation")->setChecked(true);

    connect(&m_tool, &TargetTool::activeChanged, &m_input, &InputPicture::setWanted);
    connect(&m_tool, &TargetTool::colourChanged, this, &MixerControl::showTarget);
    connect(&m_tool, &TargetTool::dragged, this, &MixerControl::drag);
}

void MixerControl::addQuantity(const Option &quantity, QBoxLayout &row)
{
    auto *button = new QToolButton;
    button->setObjectName(quantity.key);
    button->setProperty("role", "quantity");
    button->setText(quantity.label);
    button->setAccessibleName(quantity.label);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.addWidget(button, fontMetrics().horizontalAdvance(quantity.label));
    connect(button, &QToolButton::toggled, this, [this, index = m_sliders.size()](bool on) {
        for (Slider *slider : m_sliders[index])
            slider->setVisible(on);
        if (on)
            m_quantity = index;
        showTarget();
    });

    std::vector<Slider *> &sliders = m_sliders.emplace_back();
    for (const Option &colour : operators::mixerColours()) {
        Parameter parameter = *findOperatorType(m_instance.id)->parameter(colour.key + '_' + quantity.key);
        const QString fullName = std::exchange(parameter.label, colour.label);
        Slider *slider = sliders.emplace_back(new Slider(parameter));
        slider->setObjectName(parameter.key);
        slider->setAccessibleName(fullName);
        slider->setAccessibleDescription(parameter.tooltip);
        slider->setToolTip(plainTip(parameter.tooltip));
        slider->hide();
        connect(slider, &Control::edited, this, [this, key = parameter.key](const Value &value, Gesture gesture) {
            m_document.setValue(m_instance, key, value, gesture);
        });
    }
}

void MixerControl::present(const State &state)
{
    const Settings settings = m_document.settings(m_instance);
    const Settings defaults = m_document.defaults(m_instance);
    for (const std::vector<Slider *> &sliders : m_sliders)
        for (Slider *slider : sliders)
            slider->present(
                {settings.values.at(slider->objectName()), defaults.values.at(slider->objectName()), state.isActive});
    showTarget();
}

std::vector<MixerControl::Pull> MixerControl::pulls() const
{
    // A neighbour that hardly counts is left alone, so that a drag on a plain blue changes only Blue.
    constexpr double leastPace = 0.1;
    std::vector<Pull> found;
    if (!m_tool.colour())
        return found;
    const std::vector<double> shares = operators::mixerShares(*m_tool.colour());
    const double largest = std::ranges::max(shares);
    for (std::size_t colour = 0; colour < shares.size(); ++colour)
        if (Slider *slider = m_sliders[m_quantity][colour]; shares[colour] > leastPace * largest)
            found.push_back({slider, shares[colour] / largest, slider->value()});
    std::ranges::sort(found, std::greater(), &Pull::pace);
    return found;
}

void MixerControl::showTarget()
{
    const std::vector<Pull> found = pulls();
    for (const std::vector<Slider *> &sliders : m_sliders)
        for (Slider *slider : sliders)
            slider->setMarked(std::ranges::count(found, slider, &Pull::slider) > 0);
    QStringList lines;
    for (const Pull &pull : found)
        lines += pull.slider->accessibleName() + ' ' + pull.slider->valueText();
    m_tool.setCaption(lines.isEmpty() ? tr("No colour here") : lines.join('\n'));
}

void MixerControl::drag(double height, Gesture gesture)
{
    constexpr double perPixel = 0.5;
    if (gesture == Gesture::Begins)
        m_dragged = pulls();
    std::map<QString, double> numbers;
    for (const auto &[slider, pace, start] : m_dragged)
        numbers[slider->objectName()] = start + std::round(height * perPixel * pace);
    if (!numbers.empty())
        m_document.setValues(m_instance, storable(m_instance, numbers), gesture);
}

Control *mixerControl(const PanelContext &context, const Instance &instance, const Parameter &parameter)
{
    const bool isFirst = parameter.key == findOperatorType(instance.id)->parameters.front().key;
    return isFirst ? new MixerControl(context, instance) : nullptr;
}

} // namespace calotype
