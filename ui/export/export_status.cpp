#include "ui/export/export_status.h"

#include "ui/export/export_queue.h"
#include "ui/widgets/buttons.h"

#include <QAction>
#include <QHBoxLayout>
#include <QProgressBar>

namespace calotype {

ExportStatus::ExportStatus(ExportQueue &queue, QAction *showList)
{
    setObjectName("exportStatus");
    auto *text = new QToolButton;
    text->setObjectName("list");
    text->setToolTip(showList->iconText());
    auto *bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress of the export"));
    bar->setTextVisible(false);
    bar->setRange(0, 1000);
    bar->setFixedWidth(64);
    QToolButton *cancel = iconButton("close", tr("Cancel the export"));
    cancel->setObjectName("cancel");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(text);
    row->addWidget(bar, 0, Qt::AlignVCenter);
    row->addWidget(cancel);
    hide();

    connect(text, &QToolButton::clicked, showList, &QAction::trigger);
    connect(cancel, &QToolButton::clicked, &queue, &ExportQueue::cancel);
    connect(&queue, &ExportQueue::progressed, this, [this, &queue, text, bar] {
        const Progress progress = queue.progress();
        text->setText(progress.total > 1 ? tr("Export: %1").arg(progress.text()) : tr("Exporting…"));
        bar->setValue(qRound(progress.fraction() * bar->maximum()));
        setVisible(queue.isBusy());
    });
}

} // namespace calotype
