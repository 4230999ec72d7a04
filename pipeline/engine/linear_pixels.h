#pragma once

#include "pipeline/engine/renderer.h"

namespace calotype {

// The whole picture at a raster's scale, for measuring on the host: RGBA floats in the working space.
inline Bitmap linearPixelsOf(Engine &engine, const Plan &plan, const Raster &raster, const std::stop_token &stop)
{
    Bitmap pixels(raster.size(), 4, Sample::Float32);
    Renderer(engine, RenderPriority::Overlay)
        .render(plan,
                {.region = {raster.bounds(), raster.scale},
                 .profile = Profile::named("linear-rec2020"),
                 .cancellation = {stop}},
                pixels);
    return pixels;
}

} // namespace calotype
