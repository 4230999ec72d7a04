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

// Adobe's converter makes a warp of a Sony's fringes alone, and leaves the rest in the maker's tags.
LensCorrection completed(LensCorrection warp, const LensTags &tags)
{
    if (const bool bendsLines = warp.distortion.size() > 1 || !warp.tangential.isNull(); bendsLines)
        return warp;
    LensCorrection makers = makersCorrection(tags.file, tags.maker);
    if (makers.isEmpty())
        return warp;
    if (warp.hasFringes()) {
        makers.red = warp.red;
        makers.blue = warp.blue;
    }
    return makers;
}

} // namespace

void readLensData(Source &source, const LensTags &tags)
{
    LensData data = warpIn(source, tags);
    // A program that makes a linear DNG has usually corrected it too, and may still copy the maker's tags.
    if (const bool isDeveloped = source.pixels.channels() > 1 && tags.isDng; !isDeveloped) {
        data.isMandatory = data.isMandatory && !data.builtIn.isEmpty();
        data.builtIn = completed(data.builtIn, tags);
    }
    // It lets go of the samples, or every copy of the SourceInfo would keep the whole raw in memory.
    data.fringes = std::async(std::launch::deferred, [samples = source.pixels, sensor = *source.sensor]() mutable {
        return measureFringes(std::exchange(samples, Bitmap()), sensor);
    });
    source.sensor->lens = std::make_shared<const LensData>(std::move(data));
}

} // namespace calotype
