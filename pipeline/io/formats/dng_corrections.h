#pragma once

#include "pipeline/io/formats/gain_maps.h"

namespace calotype {

struct DngTags;

// Carries out a DNG's opcodes, but for the warps of its last list, which are a lens correction. If the image has no
// samples, only the shading is found.
class DngCorrections {
public:
    // A first or last list that cannot be read is taken out of the tags, with a notice.
    explicit DngCorrections(DngTags &tags);

    // OpcodeList1, on the values as they are stored.
    void applyToStored(DngImage &image);
    // OpcodeList2 and 3, on the active area. The image is made linear if one of them needs that.
    void applyToActiveArea(DngImage &image);

    // Gains that may as well come last are left to the device, which keeps the highlights that they would clip.
    const std::vector<GainMap> &gainMaps() const { return m_gainMaps; }
    // One for each kind of opcode that was required, and left out.
    const QStringList &notices() const { return m_notices; }

private:
    struct Step {
        DngOpcode opcode;
        int list = 1;
    };

    void run(DngImage &image, bool isStored);
    bool apply(std::size_t index, DngImage &image);
    bool applyGain(std::size_t index, DngImage &image);

    std::vector<Step> m_steps;
    std::vector<GainMap> m_gainMaps;
    QStringList m_notices;
};

} // namespace calotype
