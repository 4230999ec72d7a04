#include "ui/editor/history_column.h"

#include "ui/editor/history_panel.h"
#include "ui/editor/preset_panel.h"
#include "ui/editor/settings_commands.h"
#include "ui/editor/snapshot_panel.h"

#include <QVBoxLayout>

namespace calotype {

HistoryColumn::HistoryColumn(const AppContext &app, QWidget *parent) : QWidget(parent)
{
    new SettingsCommands(app, this);

    auto *presets = new PresetPanel(app);
    auto *history = new HistoryPanel(app.document, app.actions);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(presets);
    column->addWidget(new SnapshotPanel(app));
    column->addWidget(history);
    column->addStretch();

    const auto shareHeight = [column, presets, history] {
        column->setStretchFactor(presets, presets->isUnfolded() ? 3 : 0);
        column->setStretchFactor(history, history->isUnfolded() ? 2 : 0);
    };
    connect(presets, &Section::foldChanged, this, shareHeight);
    connect(history, &Section::foldChanged, this, shareHeight);
    shareHeight();
}

} // namespace calotype
