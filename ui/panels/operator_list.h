#pragma once

#include "ui/panels/workspace.h"

#include <QScrollArea>

class QVBoxLayout;

namespace calotype {

class OperatorPanel;
struct Instance;

// The panels of all operators, in the order of processing.
class OperatorList : public QScrollArea {
    Q_OBJECT

public:
    explicit OperatorList(const Workspace &workspace, QWidget *parent = nullptr);

private:
    void refresh();
    void foldForPhoto();
    void insertPanel(const Instance &instance, int index);
    void reveal(const OperatorPanel &panel);
    void orderFocus();

    Workspace m_workspace;
    Document &m_document = m_workspace.document;
    QVBoxLayout *m_column;
    std::vector<OperatorPanel *> m_panels;
};

} // namespace calotype
