#pragma once

#include "pipeline/operators/film/catalogue.h"
#include "ui/widgets/control.h"

namespace calotype {

// A film's density curves and spectral sensitivities, as on its data sheet. The value is the film's id.
class StockPlot : public Control {
    Q_OBJECT

public:
    StockPlot();

    void present(const State &state) override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    film::StockPointer m_stock; // Null if it is missing.
};

} // namespace calotype
