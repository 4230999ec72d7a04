#include "pipeline/io/lens/lens_data.h"

#include "pipeline/io/formats/dng_opcodes.h"
#include "pipeline/io/lens/dng_warp.h"
#include "pipeline/io/lens/maker_tags.h"
#include "pipeline/io/source.h"

#include <utility>

namespace calotype {
namespace {

QPointF upright(QPointF vector, const Orientation &orientation)
{
    const QPointF mirrored(orientation.mirrorX ? -vector.x() : vector.x(),
                           orientation.mirrorY ? -vector.y() : vector.y());
    return orientation.transpose ? mirrored.transposed() : mirrored;
}

LensData warpIn(Source &source, const LensTags &tags)
{
    LensData data;
    bool isReplaced = false;
    for (const DngOpcode &opcode : tags.opcodeList3) {
        // What follows an optional WarpRectilinear2 is the same warp again, for readers that do not know the first.
        if (std::exchange(isReplaced, false) && opcode.isWarp() && opcode.id != DngOpcode::WarpRectilinear2) {
            data.isMandatory |= !opcode.isOptional;
            continue;
        }
        if (!opcode.isWarp())
            continue;
        const std::optional<LensCorrection> correction = correctionOf(opcode, source.pixels.size(), tags.opcodeArea);
        if (correction && data.builtIn.isEmpty()) {
            data = {*correction, !opcode.isOptional};
            isReplaced = opcode.id == DngOpcode::WarpRectilinear2 && opcode.isOptional;
        } else if (!opcode.isOptional && !(correction && correction->isEmpty())) {
            source.notices += opcode.skippedNotice();
        }
    }
    data.builtIn.axis = upright(data.builtIn.axis, source.orientation);
    data.builtIn.tangential = upright(data.builtIn.tangential, source.orientation);
    return data;
}

} // namespace

void readLensData(Source &source, const LensTags &tags)
{
    LensData data = warpIn(source, tags);
    // A program that makes a linear DNG has usually corrected it too, and may still copy the maker's tags.
    if (const bool isDeveloped = source.pixels.channels() > 1 && tags.isDng; data.builtIn.isEmpty() && !isDeveloped)
        data = {makersCorrection(tags.file, tags.maker)};
    data.fringes = std::async(std::launch::deferred, measureFringes, source.pixels, *source.sensor);
    source.sensor->lens = std::make_shared<const LensData>(std::move(data));
}

} // namespace calotype
