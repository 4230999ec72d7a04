#pragma once

#include "kernels/shared/develop.h"
#include "pipeline/compute/queue.h"
#include "pipeline/develop/development.h"
#include "pipeline/io/source.h"

namespace calotype {

using kernels::Camera;

// The key for what is measured on a photo's colours. An edit's stored calibration changes those, but not the id.
Hash calibratedId(const SourceInfo &source);

// The camera profile that is in force, if any. Throws if a chosen one cannot be read.
std::shared_ptr<const CameraProfile> profileFor(const Sensor &sensor, const Development &development);
// What balances the camera's channels, with green at 1.
Vector3 multipliersFor(const Sensor &sensor, const Development &development);
// The light for which a profile is mixed.
Temperature lightFor(const CameraProfile &profile, const Sensor &sensor, const Development &development);
// From those balanced channels to working RGB.
Matrix3 matrixFor(const Sensor &sensor, const Development &development);
// All of that and the levels, for a kernel.
Camera cameraFor(const Sensor &sensor, const Development &development);
// For the kernels that develop a source. A merged bracket's mosaic has its picture many stops under white, where the
// demosaic would take it all for shadow, so its balanced values are scaled up until they become working RGB.
Camera cameraFor(const Source &source, const Development &development);

// How many times as bright as its neighbours a photosite must be to count as hot. Empty if none does.
std::optional<float> hotRatio(const Development &development);

// The part of a mosaic that is on the device. A GPU keeps the whole, because the upload is most of its work.
struct MosaicWindow {
    // It covers at least `wanted`.
    MosaicWindow(Queue &queue, const Source &source, const QRect &wanted);

    kernels::MosaicRect from(QPoint origin) const
    {
        return {rect.x() - origin.x(), rect.y() - origin.y(), rect.width(), rect.height()};
    }

    QRect rect;
    Buffer samples;
};

} // namespace calotype
