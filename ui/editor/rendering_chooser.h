#pragma once

#include <QFrame>

class QAbstractButton;

namespace calotype {

class Document;
class FoldButton;
class TabStrip;

// The one header of the display transforms, of which at most one is active. That one's panel goes below it.
class RenderingChooser : public QFrame {
    Q_OBJECT

public:
    explicit RenderingChooser(Document &document);

    bool offers(const QString &operatorId) const { return m_ids.contains(operatorId); }
    bool isUnfolded() const;
    void refresh();

signals:
    void foldChanged();

private:
    void choose(int index);
    void reset();

    Document &m_document;
    QStringList m_ids; // One for each choice but the last, which is none.
    FoldButton *m_title;
    QAbstractButton *m_reset;
    QWidget *m_body;
    TabStrip *m_choices;
};

} // namespace calotype
