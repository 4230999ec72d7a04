#include "pipeline/operators/spots/removal.h"

#include "pipeline/edit/json_fields.h"
#include "pipeline/operators/spots/grid.h"

#include <QCryptographicHash>
#include <QLineF>
#include <QtEndian>

#include <numbers>

namespace calotype::local {
namespace {

constexpr int mostStrokes = 500;
constexpr int mostPoints = 5000;
constexpr qsizetype mostCharacters = 2'000'000;
// In megapixels. A scribble goes over the same pixels many times.
constexpr int largestStroke = 4;
constexpr int largestSweep = 16;
constexpr int largestTotal = 24;

void listRemoval(JsonFields &fields, Removal &stroke)
{
    constexpr Range share{0, 1};
    fields.require("points");
    fields.points("points", stroke.points, {-1, 2});
    if (std::ssize(stroke.points) > mostPoints)
        refuse(Text::tr("a stroke may have at most %1 points").arg(mostPoints));
    fields.number("radius", stroke.radius, Spot::radii);
    fields.choice("mode", stroke.mode, {"fill", "heal", "clone"});
    fields.number("softness", stroke.softness, share);
    fields.number("opacity", stroke.opacity, share);
    double variant = stroke.variant;
    fields.number("variant", variant, {0, Removal::mostVariants});
    stroke.variant = int(variant);
    if (stroke.source || fields.has("source")) {
        QPointF source = stroke.source.value_or(QPointF());
        fields.point("source", source, {-2, 3});
        stroke.source = source;
    }
    if (stroke.fill || fields.has("fill")) {
        QString text = stroke.fill ? stroke.fill->text : QString();
        fields.text("fill", text);
        if (!stroke.fill)
            stroke.fill = withErrorContext("fill", [&] { return Fill::parse(text); });
    }
}

JsonFields::List listOf(std::vector<Removal> &strokes)
{
    return [&strokes](JsonFields &fields) { fields.objects("strokes", strokes, mostStrokes, listRemoval); };
}

// In pixels, without points that are too close together to change its outline.
std::vector<QLineF> segmentsOf(const Removal &stroke, const Raster &raster)
{
    const double shortest = stroke.radius * longEdge(raster.fullSize) * raster.scale / 8;
    std::vector<QLineF> segments;
    QPointF from = inPixels(stroke.points.front(), raster.fullSize) * raster.scale;
    for (const QPointF &point : stroke.points) {
        const QLineF segment(from, inPixels(point, raster.fullSize) * raster.scale);
        if (segment.length() >= shortest || &point == &stroke.points.back())
            from = segments.emplace_back(segment).p2();
    }
    return segments;
}

QRect around(const QLineF &line, double reach)
{
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

double squaredDistance(QPointF point, const QLineF &line)
{
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / (QPointF::dotProduct(along, along) + 1e-12);
    const QPointF away = point - line.pointAt(std::clamp(share, 0.0, 1.0));
    return QPointF::dotProduct(away, away);
}

double megapixelsOf(const Removal &stroke, QSize picture)
{
    const double radius = stroke.radius * longEdge(picture);
    double swept = std::numbers::pi * radius * radius;
    for (const QLineF &segment : segmentsOf(stroke, {picture}))
        swept += 2 * radius * segment.length();
    double area = swept / 1e6;
    if (constexpr double scale = 1.0 / 16; area > largestStroke && area <= largestSweep)
        area = double(stroke.pixels({picture, scale}, 0).size()) / (scale * scale * 1e6);
    if (stroke.mode != Removal::Mode::Fill || !stroke.isComplete(picture))
        return area;
    // A fill may take in strokes that it touches, so this only stops one that no search could have found.
    double filled = 0;
    for (const Fill::Run &run : stroke.fill->runs)
        filled += double(run.length) * stroke.fill->cell * stroke.fill->cell / 1e6;
    return std::max(area, filled / 5);
}

} // namespace

Removal Removal::of(const Spot &circle)
{
    return {.points = {circle.target},
            .radius = circle.radius,
            .mode = circle.mode == Spot::Mode::Heal ? Mode::Heal : Mode::Clone,
            .softness = circle.softness,
            .opacity = circle.opacity,
            .source = circle.source};
}

// Of the numbers as they are stored, so that it is the same before and after.
quint32 Removal::checksum() const
{
    const auto digits = [](double number) { return QByteArray::number(qint64(std::round(number * 1e5))) + ' '; };
    QByteArray text = digits(radius) + digits(variant);
    for (const QPointF point : points)
        text += digits(point.x()) + digits(point.y());
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());
}

bool Removal::isComplete(QSize picture) const
{
    return mode == Mode::Fill ? fill && fill->picture == picture && fill->stroke == checksum() : source.has_value();
}

QRect Removal::bounds(const Raster &raster) const
{
    const double reach = radius * longEdge(raster.fullSize) * raster.scale + 4;
    QRect rect;
    if (mode == Mode::Fill && fill && !fill->runs.empty()) {
        const QRectF cells = fill->bounds;
        const double cell = fill->cell * raster.scale;
        rect = around({cells.topLeft() * cell, cells.bottomRight() * cell}, cell + 2);
    }
    for (const QLineF &segment : segmentsOf(*this, raster))
        rect |= around(segment, reach);
    return rect & raster.bounds();
}

std::vector<Removal::Pixel> Removal::pixels(const Raster &raster, double margin, const QRect &within) const
{
    const double reach = radius * longEdge(raster.fullSize) * raster.scale + margin;
    const QRect all = grown(bounds(raster), int(margin)) & raster.bounds() & within;
    std::vector<Pixel> found;
    auto indices = TiledGrid<int>::filled(all, -1);
    for (const QLineF &segment : segmentsOf(*this, raster)) {
        // In short pieces, since the box around a long slanting one is nearly empty.
        const int pieces = int(segment.length() / (2 * reach + 8)) + 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const QLineF line(segment.pointAt(double(piece) / pieces), segment.pointAt((piece + 1.0) / pieces));
            forEachPoint(around(line, reach) & all, [&](QPoint place) {
                const double squared = squaredDistance(QPointF(place) + QPointF(0.5, 0.5), line);
                if (squared > reach * reach)
                    return;
                int &index = indices[place];
                if (index < 0) {
                    index = int(found.size());
                    found.push_back({place, HUGE_VALF});
                }
                found[index].distance = std::min(found[index].distance, std::sqrt(float(squared)));
            });
        }
    }
    return found;
}

std::vector<Removal> parseRemovals(const QString &text)
{
    std::vector<Removal> strokes;
    JsonFields::read(text, listOf(strokes), mostCharacters);
    return strokes;
}

QString textOf(std::vector<Removal> strokes)
{
    return strokes.empty() ? QString() : JsonFields::write(listOf(strokes));
}

void checkAreas(const std::vector<Removal> &strokes, QSize picture)
{
    double total = 0;
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        const double area = megapixelsOf(strokes[index], picture);
        if (area > largestStroke)
            refuse(Text::tr("stroke %1 is too large: one may cover %2 megapixels").arg(index + 1).arg(largestStroke));
        if (total += area; total > largestTotal)
            refuse(Text::tr("the strokes are too large: together they may cover %1 megapixels").arg(largestTotal));
    }
}

} // namespace calotype::local
