#pragma once

#include "ui/widgets/control.h"

namespace calotype {

class Document;

// Offers camera profiles for a raw, and colour spaces and ICC files for any other picture.
class InputProfileControl : public Control {
    Q_OBJECT

public:
    InputProfileControl(const Document &document, const Parameter &parameter);

    void present(const State &state) override;

private:
    const Document &m_document;
    const Parameter &m_all;
    Parameter m_suitable;
    Control *m_list;
};

} // namespace calotype
