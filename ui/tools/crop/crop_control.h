#pragma once

#include "pipeline/edit/parameter.h"
#include "ui/tools/panel_context.h"

#include <QWidget>

class QLineEdit;
namespace calotype {

class Control;
class Document;
class OptionBox;

// The list of ratios, a field for any other, and the swap between landscape and portrait. It edits the document itself.
class RatioPicker : public QWidget {
    Q_OBJECT

public:
    explicit RatioPicker(Document &document);

private:
    std::vector<Option> options() const;
    void choose(const QString &ratio);
    void refresh();

    Document &m_document;
    OptionBox *m_list;
    QLineEdit *m_field;
};

// The panel's row with that picker.
Control *cropControl(const PanelContext &context, const Parameter &ratio);

} // namespace calotype
