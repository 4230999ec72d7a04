#pragma once

#include "kernels/shared/negative.h"
#include "pipeline/operators/negative/reading.h"

namespace calotype::negative {

// The way from a scan's colours back to the scene's light.
class Inversion {
public:
    struct Evidence {
        Vector3 base{};
        bool isMonochrome = false;
        std::optional<Tones> film{};  // They give the colour balance and the contrast.
        std::optional<Tones> frame{}; // They give the brightness.
    };

    // `brightness` is in stops, and `contrast` a factor.
    Inversion(const Evidence &evidence, double brightness, double contrast);

    const kernels::Inversion &constants() const { return m_constants; }
    // The scene's colour but for its brightness, as the kernel makes it before the white balance.
    Vector3 positiveOf(const Vector3 &density) const;

private:
    kernels::Inversion m_constants{};
};

} // namespace calotype::negative
