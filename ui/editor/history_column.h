#pragma once

#include <QWidget>

namespace calotype {

struct AppContext;

// The presets, the snapshots and the history.
class HistoryColumn : public QWidget {
    Q_OBJECT

public:
    explicit HistoryColumn(const AppContext &app, QWidget *parent = nullptr);
};

} // namespace calotype
