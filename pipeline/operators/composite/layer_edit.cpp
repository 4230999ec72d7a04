#include "pipeline/operators/composite/layer_edit.h"

#include "pipeline/core/cache.h"
#include "pipeline/edit/history.h"
#include "pipeline/io/overview.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// A stop, less what of that headroom the brightest 15% of the frame has used.
double baselineByBrightness(const Source &source)
{
    constexpr int steps = 48;
    const QSize size = source.pixels.size();
    const bool isMosaic = source.pixels.channels() == 1;
    std::vector<double> greens;
    for (int index = 0; index < steps * steps; ++index) {
        QPoint site((size.width() - 1) * (index % steps) / steps, (size.height() - 1) * (index / steps) / steps);
        while (isMosaic && colourAt(*source.sensor, site) != 1 && site.x() + 1 < size.width())
            ++site.rx();
        greens.push_back(levelAt(source, site, isMosaic ? 0 : 1));
    }
    const auto bright = greens.begin() + qsizetype(0.85 * double(greens.size() - 1));
    std::ranges::nth_element(greens, bright);
    const double headroom = std::log2(0.9 / std::max(*bright, 0.01));
    const double stated = std::clamp(source.sensor->baselineExposure, -4.0, 4.0);
    return std::round(std::min(std::clamp(headroom, stated, stated + 1), 4.0) * 20) / 20;
}

Edit basicEdit(const Source &layer, bool hasLook)
{
    Edit edit;
    for (const QString &id : hasLook ? QStringList{"hot_pixels", "display", "sharpen"} : QStringList())
        if (Settings look = findOperatorType(id)->look(layer); look.enabled)
            edit.set(std::move(look));
    if (layer.sensor) {
        edit.set(edit.changed({"input"}, "embedded", false, layer));
        edit.set(edit.changed({"input"}, "gain_table", false, layer));
        edit.set(edit.changed({"input"}, "baseline", hasLook ? baselineByBrightness(layer) : 0.0, layer));
    }
    return edit;
}

} // namespace

std::shared_ptr<const Edit> layerEdit(const Source &layer, bool hasLook, bool isBasic)
{
    static Cache<Edit> recent(16);
    return recent.get(hashOf(layer.id, hasLook, isBasic), [&] {
        if (isBasic)
            return basicEdit(layer, hasLook);
        return History::startFor(layer).edit().filtered([hasLook](const Settings &settings) {
            return hasLook || settings.instance.id == "lens" || settings.instance.id == "fringes";
        });
    });
}

} // namespace calotype
