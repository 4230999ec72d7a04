#pragma once

#include "pipeline/edit/parameter.h"

namespace calotype {

// The arithmetic of a slider: between a parameter's value, a position from 0 to 1, and text in the user's locale.
class SliderScale {
public:
    explicit SliderScale(const Parameter &parameter);

    Range limits() const { return m_hard; }
    double positionOf(double value) const;
    // Rounded to what is shown.
    double valueAt(double position) const;
    double rounded(double value) const;
    double stepAt(double value, bool fine) const;
    double nudged(double value, int steps, bool fine) const;

    QString number(double value) const;
    QString numberWithUnit(double value) const;
    // With a decimal point or comma, and held within the hard range. Nothing if the text is no number.
    std::optional<double> parse(QString text) const;

private:
    Range m_hard;
    Range m_soft;
    QString m_unit;
    double m_factor; // From a value to the number that is shown.
    int m_shownDecimals;
    int m_decimals; // Of a value.
    bool m_isInteger;
    bool m_isLogarithmic;
};

} // namespace calotype
