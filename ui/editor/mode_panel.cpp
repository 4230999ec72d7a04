#include "ui/editor/mode_panel.h"

#include "ui/canvas/canvas.h"
#include "ui/widgets/column_area.h"

#include <QBoxLayout>
#include <QPushButton>

namespace calotype {

ModePanel::ModePanel(const PanelContext &context, const QString &title)
    : m_context(context), m_area(new ColumnArea(title)), m_footer(new QHBoxLayout)
{
    auto *done = new QPushButton(tr("Done"));
    done->setObjectName("done");
    done->setToolTip(tr("Back to Edit (Enter or Escape)"));
    connect(done, &QAbstractButton::clicked, this, [this] { m_context.canvas.setTool(nullptr); });

    auto *bottom = new QFrame;
    bottom->setObjectName("modeFooter");
    auto *row = new QHBoxLayout(bottom);
    row->setContentsMargins(14, 3, 10, 3);
    row->addLayout(m_footer, 1);
    row->addWidget(done, 0, Qt::AlignRight);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_area, 1);
    column->addWidget(bottom);
}

} // namespace calotype
