#include "ui/browser/keyword_edit.h"

#include "pipeline/metadata/keyword_completion.h"
#include "pipeline/metadata/keywords.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace calotype {

KeywordEdit::KeywordEdit() : m_offers(new QStringListModel(this)), m_completer(new QCompleter(m_offers, this))
{
    // Not setCompleter(), which would replace the whole text.
    m_completer->setWidget(this);
    m_completer->popup()->setObjectName("keywordOffers");
    m_completer->popup()->setTextElideMode(Qt::ElideLeft);
    connect(this, &QLineEdit::textEdited, this, &KeywordEdit::offer);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &KeywordEdit::take);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        m_known.reset();
        m_completer->popup()->hide();
    });
}

// Tab takes the first offer. Enter takes only one that has been chosen, so that a new keyword can be typed.
bool KeywordEdit::event(QEvent *event)
{
    if (event->type() == QEvent::KeyPress && m_completer->popup()->isVisible()) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        const QModelIndex chosen = m_completer->popup()->currentIndex();
        if (key == Qt::Key_Tab || (chosen.isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter))) {
            take(m_offers->stringList().value(std::max(0, chosen.row())));
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

int KeywordEdit::startOfKeyword() const
{
    return int(text().left(cursorPosition()).lastIndexOf(',') + 1);
}

void KeywordEdit::offer()
{
    if (!m_known)
        m_known = withAllParents(m_source ? m_source() : QStringList());
    QStringList offers;
    for (const QString &keyword : completionsOf(text().left(cursorPosition()).mid(startOfKeyword()), *m_known))
        offers += keywordText(keyword);
    m_offers->setStringList(offers);
    if (offers.isEmpty())
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void KeywordEdit::take(const QString &offered)
{
    const int start = startOfKeyword();
    const int end = int((text() + ',').indexOf(',', cursorPosition()));
    setSelection(start, end - start);
    insert(start > 0 ? ' ' + offered : offered);
    m_completer->popup()->hide();
}

} // namespace calotype
