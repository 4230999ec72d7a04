#include "ui/controls/slider_scale.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// Without these, "0.5" could pass for a thousands separator where the decimal sign is a comma.
QLocale withoutGroups(QLocale locale)
{
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

} // namespace

SliderScale::SliderScale(const Parameter &parameter)
    : m_hard(parameter.range), m_soft(parameter.softRange.value_or(parameter.range)), m_unit(symbolOf(parameter.unit)),
      m_decimals(parameter.kind == Parameter::Kind::Integer ? 0 : parameter.decimals),
      m_isInteger(parameter.kind == Parameter::Kind::Integer),
      m_isLogarithmic(parameter.travel == Parameter::Travel::Logarithmic && m_soft.low > 0)
{
}

double SliderScale::positionOf(double value) const
{
    const double held = std::clamp(value, m_soft.low, m_soft.high);
    return m_isLogarithmic ? std::log(held / m_soft.low) / std::log(m_soft.high / m_soft.low)
                           : (held - m_soft.low) / (m_soft.high - m_soft.low);
}

double SliderScale::valueAt(double position) const
{
    const double held = std::clamp(position, 0.0, 1.0);
    return rounded(m_isLogarithmic ? m_soft.low * std::pow(m_soft.high / m_soft.low, held)
                                   : std::lerp(m_soft.low, m_soft.high, held));
}

double SliderScale::nudged(double value, int steps, bool fine) const
{
    // A power of ten, such that it would take between 50 and 500 to cross the slider.
    const double span =
        m_isLogarithmic ? std::max(value, m_soft.low) * std::log(m_soft.high / m_soft.low) : m_soft.high - m_soft.low;
    const double power = std::floor(std::log10(span / 50)) - (fine ? 1 : 0);
    return rounded(value + steps * std::pow(10, std::max<double>(power, -m_decimals)));
}

QString SliderScale::number(double value) const
{
    return withoutGroups({}).toString(value, 'f', m_decimals);
}

QString SliderScale::numberWithUnit(double value) const
{
    return (number(value) + ' ' + m_unit).trimmed();
}

std::optional<double> SliderScale::parse(QString text) const
{
    if (!m_unit.isEmpty())
        text.remove(m_unit, Qt::CaseInsensitive);
    for (const QLocale &locale : {QLocale(), QLocale::c()}) {
        bool valid = false;
        const double value = withoutGroups(locale).toDouble(text, &valid);
        if (valid && std::isfinite(value))
            return std::clamp(m_isInteger ? std::round(value) : value, m_hard.low, m_hard.high);
    }
    return {};
}

double SliderScale::rounded(double value) const
{
    const double factor = std::pow(10, m_decimals);
    // Adding zero turns a negative zero into a plain one.
    return std::clamp(std::round(value * factor) / factor + 0.0, m_hard.low, m_hard.high);
}

} // namespace calotype
