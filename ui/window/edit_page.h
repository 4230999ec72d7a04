#pragma once

#include <QSplitter>

namespace calotype {

class Actions;
class Canvas;
class Document;
class Engine;
class LiveView;

// The canvas, between a column of panels about the photo and a column of tools.
class EditPage : public QSplitter {
    Q_OBJECT

public:
    EditPage(Engine &engine, Document &document, LiveView &liveView, const Actions &actions, QWidget *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *addColumn(std::initializer_list<QWidget *> parts);

    Canvas *m_canvas;
};

} // namespace calotype
