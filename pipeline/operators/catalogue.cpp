#include "pipeline/operators/catalogue.h"

#include "pipeline/operators/local/masked.h"

namespace calotype::operators {

// Each is defined at the end of its operator's file.
OperatorType blurType();
OperatorType captureSharpenType();
OperatorType clarityType();
OperatorType colourNoiseType();
OperatorType colourType();
OperatorType compositeType();
OperatorType cropType();
OperatorType curvesType();
OperatorType dehazeType();
OperatorType denoiseType();
OperatorType displayType();
OperatorType exposureType();
OperatorType filmType();
OperatorType fringesType();
OperatorType gradingType();
OperatorType grainType();
OperatorType hotPixelsType();
OperatorType inputType();
OperatorType lensType();
OperatorType lutType();
OperatorType mixerType();
OperatorType monochromeType();
OperatorType negativeType();
OperatorType nlmeansType();
OperatorType regressionType();
OperatorType sharpenType();
OperatorType spotsType();
OperatorType tonemapType();
OperatorType vignetteType();
OperatorType warmthType();
OperatorType whiteBalanceType();

std::vector<OperatorType> catalogue()
{
    // In the order of processing. Stored edits depend on it: add to it, but never reorder it.
    // clang-format off
    std::vector<OperatorType> types{
        inputType(),
        whiteBalanceType(),
        hotPixelsType(),
        fringesType(),
        denoiseType(),
        spotsType(),
        regressionType(), // It measures the noise, which must still be as the sensor made it.
        colourNoiseType(),
        nlmeansType(),
        captureSharpenType(),
        lensType(),
        cropType(),
        negativeType(), // After Lens, whose vignetting darkens the scan and not the scene.
        dehazeType(),
        warmthType(),
        exposureType(),
        clarityType(),
        blurType(),
        displayType(),
        tonemapType(),
        filmType(),
        curvesType(),
        colourType(),
        mixerType(),
        monochromeType(),
        gradingType(),
        lutType(),
        vignetteType(),
        compositeType(),
        sharpenType(),
        grainType(),
    };
    // clang-format on
    for (OperatorType &type : types)
        if (type.maskable)
            type = local::madeLocal(std::move(type));
    return types;
}

} // namespace calotype::operators
