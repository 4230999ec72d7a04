#pragma once

#include "pipeline/engine/frame.h"

#include <QWidget>

namespace calotype {

// Red, green and blue, which add up to grey where they overlap.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    explicit HistogramView(QWidget *parent = nullptr);

    void setHistogram(const Histogram &histogram);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Histogram m_histogram{};
};

} // namespace calotype
