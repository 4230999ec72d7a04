#pragma once

#include "pipeline/edit/settings.h"
#include "ui/widgets/control.h"

namespace calotype {

class Document;
class TintWheel;

// A wheel for each range of tones, over the control of the balance between them.
class GradingControl : public Control {
    Q_OBJECT

public:
    GradingControl(Document &document, const Instance &instance, const Parameter &balance);

    void present(const State &state) override;

private:
    const Document &m_document;
    Instance m_instance;
    Control *m_balance;
    std::vector<TintWheel *> m_wheels; // Each is named as its parameters' keys begin.
};

} // namespace calotype
