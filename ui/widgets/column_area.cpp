#include "ui/widgets/column_area.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollBar>

namespace calotype {

ColumnArea::ColumnArea(const QString &name) : m_column(new QVBoxLayout)
{
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar's space is always reserved, so that sliders do not change length under the pointer.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidgetResizable(true);

    auto *content = new QWidget;
    auto *outer = new QVBoxLayout(content);
    outer->setContentsMargins({});
    outer->setSpacing(0);
    outer->addLayout(m_column);
    outer->addStretch(1);
    setWidget(content);
}

void ColumnArea::reveal(const QWidget &panel)
{
    // Each nested layout posts a request to its parent, so this takes several rounds.
    for (int level = 0; level < 5; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const int top = panel.mapTo(widget(), QPoint()).y();
    const int least = top + panel.height() - viewport()->height();
    verticalScrollBar()->setValue(std::min(top, std::max(least, verticalScrollBar()->value())));
}

} // namespace calotype
