#pragma once

#include "kernels/shared/film.h"
#include "pipeline/compute/queue.h"
#include "pipeline/operators/film/stock.h"

// Tables on the device, as kernels/film/tables.cl reads them. Each is built once for its key.
namespace calotype::film {

kernels::PerChannel toChannels(const Vector3 &values);
kernels::Floats3 toFloats(const Vector3 &values);
kernels::TableAxes axesOf(const Curves &curves);

struct DeviceTable {
    Buffer values;
    kernels::TableAxes axes{};
};

DeviceTable curveTable(Queue &queue, Hash key, const Curves &curves);

// For a cube of the stock's three densities, the base-2 logarithm of the response to the light that passes.
DeviceTable lightTable(Queue &queue, Hash key, const Stock &stock, const Spectra &sensitivities);

} // namespace calotype::film
