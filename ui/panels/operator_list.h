#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace calotype {

class Document;
class OperatorPanel;
struct Instance;

// The panels of all operators, in the order of processing.
class OperatorList : public QScrollArea {
    Q_OBJECT

public:
    explicit OperatorList(Document &document, QWidget *parent = nullptr);

private:
    void refresh();
    void foldForPhoto();
    void insertPanel(const Instance &instance, int index);
    void orderFocus();

    Document &m_document;
    QVBoxLayout *m_column;
    std::vector<OperatorPanel *> m_panels;
};

} // namespace calotype
