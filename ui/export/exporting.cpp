#include "ui/export/exporting.h"

#include "pipeline/engine/plan.h"
#include "ui/document/document.h"
#include "ui/export/export_dialog.h"
#include "ui/window/actions.h"
#include "ui/window/studio.h"

#include <QAction>

namespace calotype {

Exporting::Exporting(const Studio &studio)
    : m_dialog(new ExportDialog(studio.engine, &studio.window)), m_status(new QWidget)
{
    connect(studio.actions[Command::Export], &QAction::triggered, this, [this, &studio] {
        studio.finishTyping();
        const Document &document = studio.document;
        m_dialog->openFor(document.source(), document.edit(), Plan(document.source(), document.edit()).size());
    });
    connect(m_dialog, &ExportDialog::exported, this,
            [&studio](const QString &path) { studio.announce(tr("Exported %1").arg(QFileInfo(path).fileName())); });
}

bool Exporting::mayQuit() const
{
    return !m_dialog->isVisible() || m_dialog->close();
}

} // namespace calotype
