#include "ui/widgets/slider_scale.h"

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

std::optional<double> numberIn(const QString &text, const QLocale &locale)
{
    bool valid = false;
    const double value = locale.toDouble(text, &valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

int shownDecimals(const Parameter &parameter)
{
    if (parameter.kind == Parameter::Kind::Integer)
        return 0;
    return parameter.isFraction ? std::max(parameter.decimals - 2, 0) : parameter.decimals;
}

} // namespace

SliderScale::SliderScale(const Parameter &parameter)
    : m_hard(parameter.range), m_soft(parameter.softRange.value_or(parameter.range)),
      m_unit(symbolOf(parameter.isFraction ? Unit::Percent : parameter.unit)), m_factor(parameter.isFraction ? 100 : 1),
      m_shownDecimals(shownDecimals(parameter)), m_decimals(m_shownDecimals + (parameter.isFraction ? 2 : 0)),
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

double SliderScale::stepAt(double value, bool fine) const
{
    // A power of ten, such that it would take between 50 and 500 to cross the slider.
    const double span =
        m_isLogarithmic ? std::max(value, m_soft.low) * std::log(m_soft.high / m_soft.low) : m_soft.high - m_soft.low;
    const double power = std::floor(std::log10(span / 50)) - (fine ? 1 : 0);
    return std::pow(10, std::max<double>(power, -m_decimals));
}

double SliderScale::nudged(double value, int steps, bool fine) const
{
    return rounded(value + steps * stepAt(value, fine));
}

QString SliderScale::number(double value) const
{
    return withoutGroups({}).toString(value * m_factor, 'f', m_shownDecimals);
}

QString SliderScale::numberWithUnit(double value) const
{
    return (number(value) + ' ' + m_unit).trimmed();
}

std::optional<double> SliderScale::parse(QString text) const
{
    if (!m_unit.isEmpty())
        text.remove(m_unit, Qt::CaseInsensitive);
    text.removeIf([](QChar character) { return character.isSpace(); });

    // "5.500" is thousands where the locale groups so and the range has room for that. Otherwise it is a fraction.
    const QLocale locale;
    const QString sign = locale.decimalPoint();
    const std::optional<double> local = numberIn(text, locale);
    const std::optional<double> fraction = numberIn(text.replace('.', sign).replace(',', sign), withoutGroups(locale));
    const bool fits = local && *local / m_factor >= m_hard.low && *local / m_factor <= m_hard.high;
    const std::optional<double> value = fraction && (!fits || std::abs(*fraction) < 1) ? fraction : local;
    if (!value)
        return {};
    // By way of text, as 33.3 / 100 would be stored as 0.33299999999999996.
    const double stored = QString::number(*value / m_factor, 'g', 15).toDouble();
    return std::clamp(m_isInteger ? std::round(stored) : stored, m_hard.low, m_hard.high);
}

double SliderScale::rounded(double value) const
{
    const double factor = std::pow(10, m_decimals);
    // Adding zero turns a negative zero into a plain one.
    return std::clamp(std::round(value * factor) / factor + 0.0, m_hard.low, m_hard.high);
}

} // namespace calotype
