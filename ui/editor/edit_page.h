#pragma once

#include <QFrame>
#include <QSplitter>
#include <QWidget>

class QAction;

namespace calotype {

class Actions;
class Canvas;
class LiveView;
class ToolsColumn;
struct AppContext;

// Under the canvas: the picture's size, the ways to look at it, and the zoom.
class ViewBar : public QFrame {
    Q_OBJECT

public:
    ViewBar(Canvas &canvas, const Actions &actions);
};

// The presets, the snapshots and the history.
class HistoryColumn : public QWidget {
    Q_OBJECT

public:
    explicit HistoryColumn(const AppContext &app, QWidget *parent = nullptr);
};

// The canvas, between a column of panels about the photo and a column of tools.
class EditPage : public QSplitter {
    Q_OBJECT

public:
    EditPage(const AppContext &app, LiveView &liveView);

    // As Canvas::showPlaceholder().
    void showPlaceholder(const QImage &srgb);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *addColumn(std::initializer_list<QWidget *> parts);

    Canvas *m_canvas;
    ToolsColumn *m_tools = nullptr;
    std::vector<QAction *> m_modes; // What Escape ends, in turn, when there is no tool to put down.
};

} // namespace calotype
