#pragma once

#include "pipeline/engine/frame.h"

#include <QImage>
#include <QTimer>

class QPainter;

namespace calotype {

class Viewport;

// A copy of what the screen is to get, in the form that is quickest to paint.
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
    // On a painter that works in device pixels, and only within `part` of the viewport's area.
    void paint(QPainter &painter, const Viewport &viewport, const QRect &part) const;
    // Whether it has any frame of a picture of that size.
    bool shows(QSize picture) const { return m_preview.pictureSize == picture || m_view.pictureSize == picture; }
    const QImage &preview() const { return m_preview.image; }
    // In sRGB, whatever the screen is given, at a point of the viewport's area.
    std::optional<QRgb> colourAt(QPointF point, const Viewport &viewport) const;

signals:
    void changed();

private:
    struct Layer {
        QImage image;
        Bitmap pixels;
        Region region;
        QSize pictureSize;
        int revision = -1;

        static Layer of(const Frame &frame);
        QRectF target(const Viewport &viewport) const;
        void paint(QPainter &painter, const Viewport &viewport) const;
        std::optional<QRgb> colourAt(QPointF point, const Viewport &viewport) const;
    };

    void reconsider();

    Layer m_preview;
    Layer m_view;
    bool m_viewIsHidden = false;
    QTimer m_grace;    // Runs while a view that is out of date may stay.
    QTimer m_settling; // Runs while the edit is changing.
};

} // namespace calotype
