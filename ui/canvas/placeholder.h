#pragma once

#include "ui/context/screen_colour.h"

#include <QImage>

#include <memory>

class QPainter;

namespace calotype {

class Viewport;

// A ready-made sRGB picture of a photo, of any size, that is shown until the photo has been rendered.
class Placeholder {
public:
    void set(const QImage &srgb);
    void setScreen(std::shared_ptr<const Screen> screen);

    bool isNull() const { return m_image.isNull(); }
    bool isSharperThan(QSize frame) const;
    // A guess at the photo's size, from that of the one before it, which may be invalid.
    QSize likelySize(QSize last) const;

    QImage converted(const QImage &srgb) const { return convertedFor(m_screen.get(), srgb); }
    QImage scaled(QSize size) const;
    // On a painter that works in device pixels.
    void paint(QPainter &painter, const Viewport &viewport) const;

private:
    struct Painted {
        QRect whole;
        QRect visible;
        QImage image;
    };

    QImage m_image;
    std::shared_ptr<const Screen> m_screen;
    mutable Painted m_painted;
};

} // namespace calotype
