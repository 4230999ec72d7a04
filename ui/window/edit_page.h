#pragma once

#include <QSplitter>

namespace calotype {

class Canvas;
class LiveView;
struct Studio;

// The canvas, between a column of panels about the photo and a column of tools.
class EditPage : public QSplitter {
    Q_OBJECT

public:
    EditPage(const Studio &studio, LiveView &liveView, QWidget *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *addColumn(std::initializer_list<QWidget *> parts);

    Canvas *m_canvas;
};

} // namespace calotype
