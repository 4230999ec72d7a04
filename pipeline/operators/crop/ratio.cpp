#include "pipeline/operators/crop/ratio.h"

#include "pipeline/core/text.h"

#include <QStringList>

namespace calotype::crop {

std::optional<QSizeF> sidesOf(const QString &ratio)
{
    constexpr double longest = 1e6;
    const QStringList parts = ratio.split(':');
    const QSizeF sides(parts.front().toDouble(), parts.back().toDouble());
    const auto isSound = [](double side) { return side >= 1 / longest && side <= longest; };
    if (parts.size() != 2 || !isSound(sides.width()) || !isSound(sides.height()))
        return {};
    return sides;
}

QString ratioOf(QSizeF sides)
{
    return QString::number(sides.width()) + ':' + QString::number(sides.height());
}

QString faultOf(const QString &ratio)
{
    if (ratio == freeRatio || ratio == originalRatio || sidesOf(ratio))
        return {};
    return Text::tr("'%1' is not a ratio: give free, original, or a width and a height such as 16:9").arg(ratio);
}

} // namespace calotype::crop
