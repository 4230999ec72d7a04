#pragma once

#include "ui/widgets/control.h"

class QLineEdit;

namespace calotype {

class Document;
class OptionBox;

// The list of ratios, a field for any other, and the swap between landscape and portrait. It edits the document itself.
class RatioPicker : public Control {
    Q_OBJECT

public:
    RatioPicker(Document &document, const Parameter &ratio);

    void present(const State &) override {} // It follows the document.

private:
    std::vector<Option> options() const;
    void choose(const QString &ratio);
    void refresh();

    Document &m_document;
    OptionBox *m_list;
    QLineEdit *m_field;
};

} // namespace calotype
