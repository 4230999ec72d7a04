#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/operators/film/stock.h"

// Tables on the device, as kernels/film/tables.cl reads them. Each is built once for its key.
namespace calotype::film {

using Triple = std::array<float, 3>;

Triple toFloats(const Vector3 &values);

struct Axes {
    Triple scale{};
    Triple offset{};
    int count = 0;

    static Axes of(const Curves &curves);
};

struct DeviceTable {
    Buffer values;
    Axes axes;
};

DeviceTable curveTable(Queue &queue, Hash key, const Curves &curves);

// For a cube of the stock's three densities, the base-2 logarithm of the response to the light that passes.
DeviceTable lightTable(Queue &queue, Hash key, const Stock &stock, const Spectra &sensitivities);

} // namespace calotype::film
