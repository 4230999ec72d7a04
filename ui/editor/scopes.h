#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/engine/frame.h"

#include <QWidget>

namespace calotype {

class Canvas;

// Red, green and blue, which add up to grey where they overlap.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    explicit HistogramView(QWidget *parent = nullptr);

    void setHistogram(const Histogram &histogram);
    // Whether it is of the dimmed HDR picture, in which white is far from the end.
    void setHdr(bool isHdr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Histogram m_histogram{};
    bool m_isHdr = false;
};

// The levels in each column of a picture, from black at the bottom to white at the top.
class WaveformView : public QWidget {
    Q_OBJECT

public:
    explicit WaveformView(QWidget *parent = nullptr);

    // 8-bit RGBA, or null. It is not looked at while the widget is hidden.
    void setPicture(const Bitmap &picture);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Bitmap m_picture;
    QImage m_plot;
};

// A histogram or a waveform, and the values under a canvas's pointer. All are of the picture in sRGB.
class Scopes : public QWidget {
    Q_OBJECT

public:
    explicit Scopes(const Canvas &canvas, QWidget *parent = nullptr);

    void measure(const Frame &frame, const Histogram &histogram);
    void setHdr(bool isHdr) { m_histogram->setHdr(isHdr); }

private:
    QWidget *makeReadOut(const Canvas &canvas);

    HistogramView *m_histogram;
    WaveformView *m_waveform;
};

} // namespace calotype
