#include "ui/colour/auto_light_control.h"

#include "pipeline/operators/light/auto_light.h"
#include "ui/controls/slider.h"
#include "ui/document/document.h"
#include "ui/failure.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QBoxLayout>

namespace calotype {

AutoLightControl::AutoLightControl(const Workspace &workspace, const Instance &instance, const Parameter &first)
    : m_workspace(workspace), m_instance(instance), m_first(Control::create(first)),
      m_status(new PlainLabel({}, "quiet"))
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
    // A late answer must not land on another photo, or on top of what the user has done since.
    connect(&workspace.document, &Document::changed, this, [this] {
        ++m_request;
        say({});
    });
}

// A failure is longer than its line.
void AutoLightControl::say(const QString &status)
{
    m_status->setText(status);
    m_status->setToolTip(plainTip(status));
}

void AutoLightControl::start()
{
    say(tr("Measuring…"));
    m_worker.submit([this, request = ++m_request, source = m_workspace.document.source(),
                     edit = m_workspace.document.edit()](const std::stop_token &stop) {
        std::map<QString, Value> values;
        const QString failure = failureOf([&] { values = autoLight(m_workspace.engine, source, edit, stop); });
        QMetaObject::invokeMethod(this, [=, this] { finish(request, values, failure); });
    });
}

void AutoLightControl::finish(int request, const std::map<QString, Value> &values, const QString &failure)
{
    if (request != m_request)
        return;
    say(failure);
    m_workspace.document.setValues(m_instance, values, Gesture::Begins);
}

} // namespace calotype
