#include "pipeline/develop/development.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {

struct HotPixels {
    float sensitivity = 0.5;

    static void describe(Table<HotPixels> &table)
    {
        table.type = {"hot_pixels", Text::tr("Hot pixels"),
                      Text::tr("Replaces a raw's photosites that are far brighter than all around them"), Stage::Raw};
        table.number(&HotPixels::sensitivity,
                     {.key = "sensitivity",
                      .label = Text::tr("Sensitivity"),
                      .tooltip = Text::tr("Higher finds fainter ones, and may take the smallest stars too"),
                      .range = {0, 1}});
    }

    static bool look(const Source &source) { return source.sensor && source.pixels.channels() == 1; }

    void configure(Development &development, const Source &) const { development.hotPixels = sensitivity; }
};

template OperatorType typeOf<HotPixels>();

} // namespace calotype::operators
