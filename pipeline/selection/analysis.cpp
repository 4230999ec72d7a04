#include "pipeline/selection/analysis.h"

#include "pipeline/core/error.h"
#include "pipeline/core/raster.h"
#include "pipeline/core/text.h"
#include "pipeline/selection/regions.h"
#include "pipeline/selection/sky.h"

namespace calotype::selection {
namespace {

void checkPoints(const Request &request)
{
    if (request.points.empty())
        refuse(Text::tr("An object needs a point that is on it"));
    for (const std::vector<QPointF> *points : {&request.points, &request.exclude}) {
        if (points->size() > Request::mostPoints)
            refuse(Text::tr("An object can have at most %1 points of each kind").arg(Request::mostPoints));
        for (const QPointF point : *points) {
            const bool isInside = point.x() >= 0 && point.x() <= 1 && point.y() >= 0 && point.y() <= 1;
            if (!isInside)
                refuse(Text::tr("A point of the object is outside the picture"));
        }
    }
}

} // namespace

struct Analysis::Data {
    Data(Bitmap full, const Network *network, const std::stop_token &stop)
        : picture(std::move(full)),
          small(resampled(picture, Raster::fitting(picture.size(), Raster::previewEdge).size(), stop)),
          superpixels(small, stop)
    {
        if (network) {
            const Grid<Feature> features = describePatches(picture, *network, stop);
            classes = classify(features);
            regions.emplace(features, classes, stop);
        } else {
            classes = guessSky(small);
        }
        sky.emplace(small, darkest(picture, small.size(), stop), superpixels, classes, stop);
    }

    // Whether the sky is what is asked for, by name or by clicks on it. Throws if the request cannot be met.
    bool isForSky(const Request &request) const
    {
        if (request.target == Target::Sky)
            return true;
        if (request.target == Target::Object)
            checkPoints(request);
        if (!regions)
            throw Error(Text::tr("Selecting a subject or an object needs the selection model"));
        return request.target == Target::Object && request.exclude.empty() &&
               std::ranges::all_of(request.points, [&](QPointF point) {
                   return superpixels.isPlain(superpixels.pieceAt(point)) &&
                          sky->at(point.x(), point.y(), small[small.indexAt(point)]) > 0.9F;
               });
    }

    // Of a subject or an object.
    Matte matte(const Request &request, Matte::Effort effort, const std::stop_token &stop) const
    {
        const Plane shape = request.target == Target::Subject ? superpixels.snap(subjectOf(classes), {}, stop)
                                                              : objectShape(request, stop);
        return {small, superpixels, shape, hairOf(classes), effort, stop};
    }

    Plane objectShape(const Request &request, const std::stop_token &stop) const
    {
        const ObjectPatches patches = regions->objectAt(request.points, request.exclude);
        const bool isInSky = std::ranges::any_of(
            request.points, [&](QPointF point) { return classes.sky[classes.sky.indexAt(point)] > 0.3F; });
        const Plane things = superpixels.snap(
            patches.things, {.isBackgroundSmooth = isInSky, .inside = request.points, .outside = request.exclude},
            stop);
        // The network sees too little of a face, not too much, so the skin is the background that runs on into the
        // rest.
        const Plane notFaces = superpixels.snap(inverted(patches.faces), {}, stop);
        const Plane allowed = superpixels.snap(inverted(patches.excludedFaces), {}, stop);
        return gridOf(things.size(), [&](int piece) {
            return std::min(std::max(things[piece], 1 - notFaces[piece]), allowed[piece]);
        });
    }

    Bitmap picture;
    Colours small;
    Superpixels superpixels;
    Classes classes;
    std::optional<RegionTree> regions;
    std::optional<SkyMatte> sky;
};

Analysis::Analysis(Bitmap picture, const std::shared_ptr<const Network> &network, const std::stop_token &stop)
{
    if (picture.isNull() || picture.size().isEmpty() || picture.channels() != 3 || picture.sample() != Sample::UInt8)
        throw Error(Text::tr("A selection needs a picture in 8-bit RGB"));
    m_data = std::make_shared<Data>(std::move(picture), network.get(), stop);
}

Bitmap Analysis::quick(const Request &request, const std::stop_token &stop) const
{
    const Colours &small = m_data->small;
    if (m_data->isForSky(request))
        return maskOf(small.size(), stop,
                      [&](int x, int y, float u, float v) { return m_data->sky->at(u, v, small(x, y)); });
    const Matte matte = m_data->matte(request, Matte::Effort::Quick, stop);
    return maskOf(small.size(), stop, [&](int x, int y, float, float) { return matte.alpha()(x, y); });
}

Bitmap Analysis::settled(const Request &request, const std::stop_token &stop) const
{
    const Bitmap &picture = m_data->picture;
    const auto atFullSize = [&](const auto &matte) {
        return maskOf(picture.size(), stop,
                      [&](int x, int y, float u, float v) { return matte.at(u, v, colourAt(picture, x, y)); });
    };
    if (m_data->isForSky(request))
        return atFullSize(*m_data->sky);
    return atFullSize(m_data->matte(request, Matte::Effort::Full, stop));
}

} // namespace calotype::selection
