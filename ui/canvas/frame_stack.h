#pragma once

#include "pipeline/engine/frame.h"

#include <QImage>
#include <QTimer>

class QPainter;

namespace calotype {

class Viewport;

// A copy, in the form that is quickest to paint.
QImage imageOf(const Frame &frame);

// The newest frame of each pipe, and the choice of which to paint.
//
// The view's frame lies over the preview's. When the edit changes, it stays for a moment, in the hope that its
// successor comes in time: then the picture is sharp all through a drag. If none comes, the preview takes over until
// the edit has come to rest, so that the picture does not flicker between the two.
class FrameStack : public QObject {
    Q_OBJECT

public:
    FrameStack();

    void clear();
    void setPreview(const Frame &frame);
    void setView(const Frame &frame);
    // On a painter that works in device pixels.
    void paint(QPainter &painter, const Viewport &viewport) const;
    bool isEmpty() const { return m_preview.image.isNull() && m_view.image.isNull(); }

signals:
    void changed();

private:
    struct Layer {
        QImage image;
        Region region;
        QSize pictureSize;
        int revision = -1;

        static Layer of(const Frame &frame);
        QRectF target(const Viewport &viewport) const;
        void paint(QPainter &painter, const Viewport &viewport) const;
    };

    void reconsider();

    Layer m_preview;
    Layer m_view;
    bool m_viewIsHidden = false;
    QTimer m_grace;    // Runs while a view that is out of date may stay.
    QTimer m_settling; // Runs while the edit is changing.
};

} // namespace calotype
