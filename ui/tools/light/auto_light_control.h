#pragma once

#include "pipeline/core/worker.h"
#include "pipeline/edit/settings.h"
#include "ui/tools/panel_context.h"
#include "ui/widgets/control.h"

class QLabel;

namespace calotype {

// The button that sets all the Light sliders from the picture, above the first of them.
class AutoLightControl : public Control {
    Q_OBJECT

public:
    AutoLightControl(const PanelContext &context, const Instance &instance, const Parameter &first);

    void present(const State &state) override { m_first->present(state); }

private:
    void say(const QString &status);
    void start();
    void finish(int request, const std::map<QString, Value> &values, const QString &failure);

    PanelContext m_context;
    Instance m_instance;
    Control *m_first;
    QLabel *m_status;
    int m_request = 0; // Only the newest request's result is used.
    Worker m_worker;
};

} // namespace calotype
