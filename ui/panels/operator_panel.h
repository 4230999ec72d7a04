#pragma once

#include "pipeline/edit/operator_type.h"

#include <QFrame>

class QAbstractButton;
class QBoxLayout;

namespace calotype {

class Document;
class FoldButton;
class ParameterForm;

// One operator instance: a header that switches, resets, adds and removes, over its parameters.
class OperatorPanel : public QFrame {
    Q_OBJECT

public:
    OperatorPanel(Document &document, const Instance &instance);

    const Instance &instance() const { return m_instance; }
    void setUnfolded(bool unfolded);
    void refresh();

signals:
    // Controls were made, which the keyboard's order has yet to take in.
    void grew();

private:
    QBoxLayout *makeHeader(const OperatorType &type);

    Document &m_document;
    Instance m_instance;
    FoldButton *m_title = nullptr;
    QAbstractButton *m_reset = nullptr;
    QAbstractButton *m_switch = nullptr;
    ParameterForm *m_form = nullptr; // Made when it is first unfolded.
};

} // namespace calotype
