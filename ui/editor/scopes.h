#pragma once

#include "pipeline/engine/frame.h"

#include <QWidget>

namespace calotype {

class Canvas;
class HistogramView;
class WaveformView;

// A histogram or a waveform, and the values under a canvas's pointer. All are of the picture in sRGB.
class Scopes : public QWidget {
    Q_OBJECT

public:
    explicit Scopes(const Canvas &canvas, QWidget *parent = nullptr);

    void measure(const Frame &frame, const Histogram &histogram);

private:
    QWidget *makeReadOut(const Canvas &canvas);

    HistogramView *m_histogram;
    WaveformView *m_waveform;
};

} // namespace calotype
