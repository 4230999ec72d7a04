#pragma once

#include "kernels/shared/film.h"
#include "pipeline/compute/queue.h"
#include "pipeline/operators/film/parameters.h"
#include "pipeline/operators/film/stock.h"

#include <vector>

// Tables on the device, as kernels/film/tables.cl reads them. Each is built once for its key.
namespace calotype::film {

kernels::PerChannel toChannels(const Vector3 &values);
kernels::Floats3 toFloats(const Vector3 &values);
kernels::TableAxes axesOf(const ChannelCurves &curves);

struct DeviceTable {
    Buffer values;
    kernels::TableAxes axes{};
};

DeviceTable curveTable(Queue &queue, Hash key, const ChannelCurves &curves);

// For a cube of the stock's three densities, the base-2 logarithm of the response to the light that passes.
DeviceTable lightTable(Queue &queue, Hash key, const Stock &stock, const Spectra &sensitivities);

kernels::OklabMatrices oklabMatrices();

// The greatest chroma within a space, by lightness and hue, as kernels/film/gamut.cl reads it.
std::vector<float> gamutBoundary(GamutSpace space);

} // namespace calotype::film
