#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/engine/notes.h"

#include <QObject>
#include <QTransform>

class QPainter;

namespace calotype {

// Handles that are drawn over the picture and dragged there. Where a tool has none, the canvas pans as usual.
class CanvasTool : public QObject {
    Q_OBJECT

public:
    // The canvas is measured in logical pixels, so that handles have one size at any zoom and pixel ratio.
    struct View {
        QSize picture;       // At scale 1.
        QTransform toCanvas; // From the picture's pixels at scale 1.
        QRectF canvas;
        const Notes &notes; // Of the newest preview.

        QPointF toPicture(QPointF point) const { return toCanvas.inverted().map(point); }
    };

    virtual void paint(QPainter &painter, const View &view) const = 0;
    // Nothing where there is nothing to take hold of.
    virtual std::optional<Qt::CursorShape> cursorAt(QPointF point, const View &view) const = 0;
    // Starts a drag, at a point that has a cursor. The view may change while it goes on.
    virtual void grab(QPointF point, const View &view) = 0;
    virtual void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) = 0;
    virtual void release() {}
    // Whether a double click is two presses, such as two quick dabs, and no wish to zoom.
    virtual bool takesDoubleClicks() const { return false; }
    // What the canvas shows, in place of the document's edit, while the tool is on.
    virtual Edit shown(const Edit &edit) const { return edit; }

signals:
    void changed();
    // There is no longer anything for it to work on.
    void ended();
};

} // namespace calotype
