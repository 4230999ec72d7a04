#include "ui/widgets/accessible_slider.h"

#include "ui/widgets/slider.h"

#include <QAccessibleWidget>

namespace calotype {
namespace {

class AccessibleSlider : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleSlider(Slider *slider) : QAccessibleWidget(slider, QAccessible::Slider) {}

    static QAccessibleInterface *create(const QString &, QObject *object)
    {
        auto *slider = qobject_cast<Slider *>(object);
        return slider ? new AccessibleSlider(slider) : nullptr;
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Value ? slider().valueText() : QAccessibleWidget::text(kind);
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface *>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QVariant currentValue() const override { return slider().value(); }
    QVariant minimumValue() const override { return slider().scale().limits().low; }
    QVariant maximumValue() const override { return slider().scale().limits().high; }
    QVariant minimumStepSize() const override { return slider().scale().stepAt(slider().value(), false); }
    void setCurrentValue(const QVariant &value) override { slider().enter(slider().scale().rounded(value.toDouble())); }

private:
    Slider &slider() const { return *static_cast<Slider *>(widget()); }
};

} // namespace

void makeSlidersAccessible()
{
    QAccessible::installFactory(&AccessibleSlider::create);
}

} // namespace calotype
