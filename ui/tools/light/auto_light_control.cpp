#include "ui/tools/light/auto_light_control.h"

#include "pipeline/core/error.h"
#include "pipeline/library/document.h"
#include "pipeline/library/recipe.h"
#include "pipeline/operators/light/auto_light.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>

namespace calotype {

AutoLightControl::AutoLightControl(const PanelContext &context, const Instance &instance, const Parameter &first)
    : m_context(context), m_instance(instance), m_first(Control::create(first)), m_status(new PlainLabel({}, "quiet"))
{
    QPushButton *button = panelButton("auto", tr("Auto"));
    button->setObjectName("auto");
    button->setToolTip(plainTip(tr("Sets these sliders from the picture")));

    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 0, Slider::inset, 3);
    row->setSpacing(8);
    row->addWidget(button);
    row->addWidget(m_status, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_first);

    connect(m_first, &Control::edited, this, &Control::edited);
    connect(button, &QAbstractButton::clicked, this, &AutoLightControl::start);
    // A result is dropped if the photo or its edit has changed in the meantime.
    connect(&context.document, &Document::changed, this, [this] {
        ++m_request;
        say({});
    });
}

// An error may not fit in the label, so the tooltip has it too.
void AutoLightControl::say(const QString &status)
{
    m_status->setText(status);
    m_status->setToolTip(plainTip(status));
}

void AutoLightControl::start()
{
    say(tr("Measuring…"));
    m_worker.submit([this, request = ++m_request, source = m_context.document.source(),
                     edit = m_context.document.edit()](const std::stop_token &stop) {
        std::map<QString, Value> values;
        const QString failure = failureOf([&] { values = autoLight(m_context.engine, source, edit, stop); });
        QMetaObject::invokeMethod(this, [=, this] { finish(request, values, failure); });
    });
}

void AutoLightControl::finish(int request, const std::map<QString, Value> &values, const QString &failure)
{
    if (request != m_request)
        return;
    say(failure);
    Document &document = m_context.document;
    Edit edit = document.edit();
    for (const auto &[key, value] : values)
        edit.set(edit.changed(m_instance, key, value, *document.source()));
    document.restore(edit, Recipe::autoLight().name);
}

} // namespace calotype
