#pragma once

#include "pipeline/engine/engine.h"
#include "pipeline/engine/exporter.h"

namespace calotype::test {

using Scene = std::function<Vector3(int x, int y)>;

// Gradients, edges, noise and a few highlights of up to 20, in colours within sRGB.
Vector3 busyScene(int x, int y);
// From 0 to 1, and the same for the same arguments.
double noise(int x, int y, int seed = 0);

// A float picture in working RGB.
SourcePointer makeSource(QSize size, const Scene &scene, const std::function<double(int x, int y)> &alpha = {});
// The mosaic of a camera whose primaries are the working space's.
std::shared_ptr<Source> makeRaw(QSize size, const Scene &scene, QPoint red = {}, const Vector3 &asShot = {1, 1, 1});

// From settings as --set takes them, with no default look.
Edit editOf(const Source &source, const QStringList &settings);

// One for a whole test program, so that kernels are loaded once. If its GPU fails the program ends, or the processor
// would pass the GPU's tests.
Engine &sharedEngine();
// As an export to floats in working RGB, with alpha if there is any.
Bitmap render(const SourcePointer &source, const Edit &edit, const ExportOptions &options = {},
              Engine &engine = sharedEngine());
Bitmap render(const SourcePointer &source, const QStringList &settings);
// As the window's quick frame, for which the operators run at `scale`.
Bitmap renderZoomedOut(const SourcePointer &source, const Edit &edit, double scale, std::optional<QRect> rect = {});

Vector3 pixelOf(const Bitmap &floats, int x, int y);
// Between float bitmaps, and relative to the value where that is over 1. Infinite if sizes differ or one is not finite.
double largestDifference(const Bitmap &first, const Bitmap &second);
double meanDifference(const Bitmap &first, const Bitmap &second);

} // namespace calotype::test
