#pragma once

#include "pipeline/io/lens/correction.h"
#include "pipeline/io/lens/fringes.h"

#include <QByteArray>
#include <QRectF>

#include <future>

namespace calotype {

struct DngOpcode;
struct Source;

// What a raw itself tells of its lens's faults.
struct LensData {
    LensCorrection builtIn{}; // What the camera states. Mostly empty.
    bool isMandatory = false; // A DNG says that its picture is not to be shown without that.
    // What its edges show. They are measured when they are first asked for.
    std::shared_future<Fringes> fringes{};
};

// The parts of a raw file that may describe its lens.
struct LensTags {
    const QByteArray &file;
    QByteArray maker; // As LibRaw names it.
    bool isDng;
    const std::vector<DngOpcode> &opcodeList3;
    QRectF opcodeArea; // In the source's stored pixels.
};

// Sets Sensor::lens in a raw whose samples and levels are final, and adds a notice for each mandatory warp that is
// left out.
void readLensData(Source &source, const LensTags &tags);

} // namespace calotype
