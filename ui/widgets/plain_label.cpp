#include "ui/widgets/plain_label.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

PlainLabel::PlainLabel(const QString &text, const char *role, QWidget *parent) : QLabel(text, parent)
{
    setTextFormat(Qt::PlainText);
    setMargin(1); // The dots of an Ö rise above the line.
    setProperty("role", QString::fromLatin1(role));
}

void PlainLabel::paintEvent(QPaintEvent *)
{
    // The metrics round, and would cut a text that just fits.
    const int room = contentsRect().width() + 1;
    QPainter(this).drawText(contentsRect(), int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, room));
}

QLabel *paragraph(const QString &text, const char *role)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

IconLabel::IconLabel(const QString &icon, int side) : m_icon(theme::icon(icon))
{
    setFixedSize(side, side);
}

void IconLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace calotype
