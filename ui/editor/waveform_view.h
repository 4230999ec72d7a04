#pragma once

#include "pipeline/core/bitmap.h"

#include <QWidget>

namespace calotype {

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

} // namespace calotype
