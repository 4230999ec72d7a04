#include "ui/looks/looks_column.h"

#include "ui/panels/history_panel.h"
#include "ui/window/studio.h"

#include <QVBoxLayout>

namespace calotype {

LooksColumn::LooksColumn(const Studio &studio, QWidget *parent) : QWidget(parent)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(new HistoryPanel(studio.document, studio.actions));
}

} // namespace calotype
