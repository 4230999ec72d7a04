#include "ui/tools/grading/grading_control.h"

#include "pipeline/library/document.h"
#include "ui/tools/grading/tint_wheel.h"
#include "ui/tools/values.h"

#include <QGridLayout>

namespace calotype {

GradingControl::GradingControl(Document &document, const Instance &instance, const Parameter &balance)
    : m_document(document), m_instance(instance), m_balance(Control::create(balance))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const QString &range : QStringList{"shadows", "midtones", "highlights"}) {
        auto *wheel = new TintWheel(findOperatorType(instance.id)->parameter(range + "_hue")->group);
        wheel->setObjectName(range);
        connect(wheel, &TintWheel::edited, this,
                [this, &document, range](double hue, double strength, Gesture gesture) {
                    document.setValues(m_instance, {{range + "_hue", hue}, {range + "_strength", strength}}, gesture);
                });
        grid->addWidget(wheel, 0, int(m_wheels.size()));
        m_wheels.push_back(wheel);
    }
    grid->addWidget(m_balance, 1, 0, 1, -1);
    connect(m_balance, &Control::edited, this, &Control::edited);
}

void GradingControl::present(const State &state)
{
    m_balance->present(state);
    const Settings settings = m_document.settings(m_instance);
    for (TintWheel *wheel : m_wheels)
        wheel->present(numberIn(settings, wheel->objectName() + "_hue"),
                       numberIn(settings, wheel->objectName() + "_strength"));
}

} // namespace calotype
