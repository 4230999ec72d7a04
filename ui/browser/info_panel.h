#pragma once

#include "pipeline/library/annotation_editor.h"

#include <QScrollArea>

class QGridLayout;
class QLineEdit;
class QVBoxLayout;

namespace calotype {

class CaptionEdit;
class KeywordEdit;
class PlainLabel;

// The title, caption, keywords, creator and copyright of the selected photos, and how the current one was taken.
class InfoPanel : public QScrollArea {
    Q_OBJECT

public:
    InfoPanel(const Shoot &shoot, AnnotationEditor &editor);

    // Of the keywords that are offered while one is typed.
    void setKeywordSource(std::function<QStringList()> source);

signals:
    void finished(); // Enter was pressed in a field.

protected:
    void showEvent(QShowEvent *event) override;

private:
    template <typename Field>
    Field *addField(QVBoxLayout &column, const QString &name, const QString &caption);
    void commit();
    void refresh();
    template <typename Field>
    void showText(Field &field, QString Annotations::*text);
    void showKeywords();
    void showFacts();

    const Shoot &m_shoot;
    AnnotationEditor &m_editor;
    std::vector<Photo> m_photos; // Those that the fields are about.
    QStringList m_sharedKeywords;
    PlainLabel *m_heading;
    QLineEdit *m_title = nullptr;
    CaptionEdit *m_caption = nullptr;
    KeywordEdit *m_keywords = nullptr;
    QLineEdit *m_creator = nullptr;
    QLineEdit *m_copyright = nullptr;
    QGridLayout *m_facts;
};

} // namespace calotype
