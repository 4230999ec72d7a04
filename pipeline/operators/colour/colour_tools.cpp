#include "pipeline/operators/colour/colour_tools.h"

#include "pipeline/core/text.h"
#include "pipeline/operators/track_colours.h"

#include <QtMath>

namespace calotype::operators {

NamedHue namedHue(int index)
{
    const int count = namedHues.size();
    const int turns = qFloor(double(index) / count);
    NamedHue hue = namedHues[index - turns * count];
    hue.wheel += 360.0F * turns;
    hue.oklab += 360.0F * turns;
    return hue;
}

kernels::Tint tintOf(float hue, float strength)
{
    int index = 0;
    while (namedHue(index + 1).wheel < hue)
        ++index;
    const NamedHue from = namedHue(index);
    const NamedHue to = namedHue(index + 1);
    const float angle =
        qDegreesToRadians(std::lerp(from.oklab, to.oklab, (hue - from.wheel) / (to.wheel - from.wheel)));
    const float chroma = 0.1F * strength / 100;
    return {chroma * std::cos(angle), chroma * std::sin(angle)};
}

Parameter hueSlider(const QString &key, const QString &group)
{
    return {.key = key,
            .label = Text::tr("Hue"),
            .tooltip = Text::tr("The tint's colour: 0 is red, 60 yellow, 120 green and 240 blue"),
            .range = {0, 360},
            .unit = Unit::Degrees,
            .decimals = 0,
            .trackColours = {tracks::red, tracks::yellow, tracks::green, tracks::cyan, tracks::blue, tracks::magenta,
                             tracks::red},
            .group = group};
}

} // namespace calotype::operators
