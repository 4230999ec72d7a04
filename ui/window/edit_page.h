#pragma once

#include <QSplitter>

namespace calotype {

class Actions;
class Canvas;
class Document;
class LiveView;

// The canvas, between a column of panels about the photo and a column of tools.
class EditPage : public QSplitter {
    Q_OBJECT

public:
    EditPage(Document &document, LiveView &liveView, const Actions &actions, QWidget *parent = nullptr);

    QSize pictureSize() const;

private:
    QWidget *addColumn(std::initializer_list<QWidget *> parts);

    Canvas *m_canvas;
};

} // namespace calotype
