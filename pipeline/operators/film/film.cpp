#include "pipeline/operators/film/film.h"

#include "pipeline/operators/film/materials.h"
#include "pipeline/operators/film/simulation.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {

void Film::changed(const QString &key)
{
    film::recordStocks(*this, key);
}

void Film::prepare(const Source &source)
{
    uncroppedEdge = std::max(source.size().width(), source.size().height());
    selection = std::make_shared<const film::Materials>(*this);
}

Hash Film::dependencies(const Source &) const
{
    return selection->hash();
}

QRect Film::input(const Raster &raster, const QRect &rect) const
{
    return selection->isComplete() ? film::Simulation(*this, *selection, raster).input(rect) : rect;
}

Image Film::render(Context &context, const Image &in) const
{
    for (const QString &problem : selection->problems)
        context.report(problem);
    return selection->isComplete() ? film::Simulation(*this, *selection, context.raster()).render(context, in) : in;
}

template OperatorType typeOf<Film>();

} // namespace calotype::operators
