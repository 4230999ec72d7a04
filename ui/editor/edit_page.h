#pragma once

#include <QSplitter>

class QAction;

namespace calotype {

class Canvas;
class LiveView;
struct AppContext;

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
    std::vector<QAction *> m_modes; // What Escape ends, in turn, when there is no tool to put down.
};

} // namespace calotype
