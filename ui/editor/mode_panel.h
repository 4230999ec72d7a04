#pragma once

#include "ui/tools/panel_context.h"

#include <QWidget>

class QBoxLayout;

namespace calotype {

class ColumnArea;

// What the tools column shows while a mode's tool is on the canvas: a column that scrolls, over a row with Done.
class ModePanel : public QWidget {
    Q_OBJECT

protected:
    ModePanel(const PanelContext &context, const QString &title);

    const PanelContext &context() const { return m_context; }
    ColumnArea &area() const { return *m_area; }
    QBoxLayout &footer() const { return *m_footer; } // Beside Done.

private:
    PanelContext m_context;
    ColumnArea *m_area;
    QBoxLayout *m_footer;
};

} // namespace calotype
