#include "ui/looks/looks_column.h"

#include "ui/looks/history_panel.h"
#include "ui/looks/preset_panel.h"
#include "ui/looks/restyler.h"
#include "ui/looks/settings_clipboard.h"
#include "ui/looks/snapshot_panel.h"

#include <QVBoxLayout>

namespace calotype {

LooksColumn::LooksColumn(const Studio &studio, QWidget *parent) : QWidget(parent)
{
    auto *restyler = new Restyler(studio, this);
    new SettingsClipboard(studio, *restyler, this);

    auto *presets = new PresetPanel(studio, *restyler);
    auto *history = new HistoryPanel(studio.document, studio.actions);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(presets);
    column->addWidget(new SnapshotPanel(studio));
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
