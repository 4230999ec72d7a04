#pragma once

#include "pipeline/library/annotation_editor.h"

#include <QScrollArea>

class QGridLayout;
class QLineEdit;
class QVBoxLayout;

namespace calotype {

class PlainLabel;

// The title, keywords and copyright of the selected photos, and how the current one was taken.
class InfoPanel : public QScrollArea {
    Q_OBJECT

public:
    InfoPanel(const Shoot &shoot, AnnotationEditor &editor);

signals:
    void finished(); // Enter was pressed in a field.

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLineEdit *addField(QVBoxLayout &column, const QString &name, const QString &caption);
    void commit();
    void refresh();
    void showText(QLineEdit &field, QString Annotations::*text);
    void showKeywords();
    void showFacts();

    const Shoot &m_shoot;
    AnnotationEditor &m_editor;
    std::vector<Photo> m_photos; // Those that the fields are about.
    QStringList m_sharedKeywords;
    PlainLabel *m_heading;
    QLineEdit *m_title = nullptr;
    QLineEdit *m_keywords = nullptr;
    QLineEdit *m_copyright = nullptr;
    QGridLayout *m_facts;
};

} // namespace calotype
