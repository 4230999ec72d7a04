#include "pipeline/metadata/placed_tags.h"

#include "pipeline/metadata/metadata_filter.h"

#include <QRegularExpression>

#include <exiv2/xmp_exiv2.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>

namespace calotype {
namespace {

std::optional<double> numberIn(const QString &text)
{
    constexpr double largest = 1e8;
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::abs(number) < largest ? std::optional(number) : std::nullopt;
}

QString textOf(const Exiv2::Xmpdatum &entry)
{
    return QString::fromStdString(entry.toString());
}

// One direction of a panorama, in pixels.
struct Span {
    double full;
    double start;
    double length;

    bool isSound() const { return length > 0 && full >= length; }

    // The whole of `length` now reaches from `from` to `to` in an export of `exported` pixels.
    Span moved(double from, double to, int exported) const
    {
        const double scale = std::abs(to - from) / length;
        const double before = to > from ? start : full - start - length;
        const double whole = std::max<double>(exported, std::round(full * scale));
        double first = std::round(before * scale - std::min(from, to));
        // Rounding must not push it over the edge. One that lay across the seam of a full circle may go on doing so.
        if (start >= 0 && start + length <= full)
            first = std::clamp(first, 0.0, whole - exported);
        return {whole, first, double(exported)};
    }
};

Span spanIn(const Exiv2::XmpData &xmp, const std::string &extent, const std::string &edge, double pixels)
{
    const auto number = [&](const std::string &name, double fallback) {
        const auto found = xmp.findKey(Exiv2::XmpKey("Xmp.GPano." + name + "Pixels"));
        return found == xmp.end() ? fallback : numberIn(textOf(*found)).value_or(fallback);
    };
    const double length = number("CroppedAreaImage" + extent, pixels);
    const double full = number("FullPano" + extent, length);
    return {full, number("CroppedArea" + edge, (full - length) / 2), length};
}

void storeSpan(Exiv2::XmpData &xmp, const std::string &extent, const std::string &edge, const Span &span)
{
    xmp["Xmp.GPano.FullPano" + extent + "Pixels"] = std::to_string(std::llround(span.full));
    xmp["Xmp.GPano.CroppedArea" + edge + "Pixels"] = std::to_string(std::llround(span.start));
    xmp["Xmp.GPano.CroppedAreaImage" + extent + "Pixels"] = std::to_string(std::llround(span.length));
}

// The captures are the key of the list, the region's number in it, and the rest.
QRegularExpressionMatch matchRegion(const Exiv2::Xmpdatum &entry)
{
    static const QRegularExpression region(
        R"(^(Xmp\.[^.]+\.(?:Regions/[^:]+:RegionList|RegionInfo/[^:]+:Regions|ImageRegion))\[(\d+)\](.*)$)");
    return region.match(QString::fromStdString(entry.key()));
}

using RegionIds = std::set<std::pair<QString, int>>;

std::pair<QString, int> idOf(const QRegularExpressionMatch &region)
{
    return {region.captured(1), region.captured(2).toInt()};
}

// The rest move up, since exiv2 cannot write a list with a gap.
void removeRegions(Exiv2::XmpData &xmp, const RegionIds &gone)
{
    if (gone.empty())
        return;
    Exiv2::XmpData kept;
    for (const Exiv2::Xmpdatum &entry : xmp) {
        const QRegularExpressionMatch region = matchRegion(entry);
        const auto id = idOf(region);
        if (!region.hasMatch()) {
            kept.add(entry);
        } else if (!gone.contains(id)) {
            const auto number = id.second - std::distance(gone.lower_bound({id.first, 0}), gone.lower_bound(id));
            const QString key = id.first + '[' + QString::number(number) + ']' + region.captured(3);
            kept.add(Exiv2::XmpKey(key.toStdString()), &entry.value());
        }
    }
    xmp = kept;
}

// The fields of one structure, by their names without a prefix.
using Fields = std::map<QString, Exiv2::Xmpdatum *>;

struct RegionMover {
    const Placement &placement;
    QSize size;
    int orientation;

    QSizeF storedSize() const
    {
        return orientation >= 5 ? placement.originalSize().transposed() : placement.originalSize();
    }

    QPointF moved(QPointF stored) const
    {
        QPointF upright = orientation >= 5 ? stored.transposed() : stored;
        if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7)
            upright.rx() = 1 - upright.x();
        if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8)
            upright.ry() = 1 - upright.y();
        const QPointF point = placement.at(upright);
        return {point.x() / size.width(), point.y() / size.height()};
    }

    // In fractions of the picture, and cut to it. Nothing if its centre is cropped away.
    std::optional<QRectF> moved(const QRectF &box) const
    {
        const std::array corners{moved(box.topLeft()), moved(box.topRight()), moved(box.bottomLeft()),
                                 moved(box.bottomRight())};
        const auto [left, right] = std::ranges::minmax(corners, {}, &QPointF::x);
        const auto [top, bottom] = std::ranges::minmax(corners, {}, &QPointF::y);
        if (!QRectF(0, 0, 1, 1).contains(moved(box.center())))
            return std::nullopt;
        return QRectF(QPointF(std::max(0.0, left.x()), std::max(0.0, top.y())),
                      QPointF(std::min(1.0, right.x()), std::min(1.0, bottom.y())));
    }

    // Microsoft's "left, top, width, height". Each of these three returns whether it is still in the picture.
    bool moveRectangle(Exiv2::Xmpdatum &entry) const
    {
        const QStringList parts = textOf(entry).split(',');
        const auto number = [&](int index) { return numberIn(parts.value(index)).value_or(0); };
        const std::optional<QRectF> box = moved(QRectF(number(0), number(1), number(2), number(3)));
        if (box)
            entry = QString::asprintf("%.6f, %.6f, %.6f, %.6f", box->x(), box->y(), box->width(), box->height())
                        .toStdString();
        return box.has_value();
    }

    static double numberOf(const Fields &fields, const QString &name)
    {
        return fields.contains(name) ? numberIn(textOf(*fields.at(name))).value_or(0) : 0;
    }

    static void store(const Fields &fields, const QString &name, double number)
    {
        if (fields.contains(name))
            *fields.at(name) = QString::number(number, 'g', 7).toStdString();
    }

    // The working group's and ACDSee's, which give the centre.
    bool moveArea(const Fields &fields) const
    {
        QRectF area(0, 0, numberOf(fields, "w"), numberOf(fields, "h"));
        area.moveCenter({numberOf(fields, "x"), numberOf(fields, "y")});
        const std::optional<QRectF> box = moved(area);
        if (!box)
            return false;
        store(fields, "x", box->center().x());
        store(fields, "y", box->center().y());
        store(fields, "w", box->width());
        store(fields, "h", box->height());
        return true;
    }

    // The IPTC's rectangle, circle, or corner of a polygon.
    bool moveBoundary(const Fields &fields, bool isInPixels) const
    {
        const QSizeF from = isInPixels ? storedSize() : QSizeF(1, 1);
        const QSizeF to = isInPixels ? QSizeF(size) : QSizeF(1, 1);
        const std::optional<QRectF> box =
            moved(QRectF(numberOf(fields, "rbX") / from.width(), numberOf(fields, "rbY") / from.height(),
                         numberOf(fields, "rbW") / from.width(), numberOf(fields, "rbH") / from.height()));
        if (!box)
            return false;
        const QPointF radius =
            moved(QPointF(0.5 + numberOf(fields, "rbRx") / from.width(), 0.5)) - moved(QPointF(0.5, 0.5));
        store(fields, "rbRx", std::hypot(radius.x(), radius.y() * size.height() / size.width()) * to.width());
        store(fields, "rbX", box->x() * to.width());
        store(fields, "rbY", box->y() * to.height());
        store(fields, "rbW", box->width() * to.width());
        store(fields, "rbH", box->height() * to.height());
        return true;
    }
};

} // namespace

void movePanorama(Exiv2::XmpData &xmp, const Placement &placement, QSize size)
{
    const auto isPanorama = [](const Exiv2::Xmpdatum &entry) { return entry.groupName() == "GPano"; };
    if (!placement.isKnown() || std::none_of(xmp.begin(), xmp.end(), isPanorama))
        return;
    const QSizeF original = placement.originalSize();
    // Another program may have resized it and left the tags. If it has changed the shape, they tell nothing.
    const Span across = spanIn(xmp, "Width", "Left", original.width());
    const double height = original.height() * across.length / original.width();
    const Span down = spanIn(xmp, "Height", "Top", height);
    const bool hasItsShape = std::abs(down.length - height) <= 1 + 0.01 * height;
    if (!across.isSound() || !down.isSound() || !hasItsShape || !placement.keepsRowsAndColumns()) {
        removeKeys(xmp, R"(Xmp\.GPano\..*)");
        return;
    }
    const QPointF first = placement.at({0, 0});
    const QPointF last = placement.at({1, 1});
    storeSpan(xmp, "Width", "Left", across.moved(first.x(), last.x(), size.width()));
    storeSpan(xmp, "Height", "Top", down.moved(first.y(), last.y(), size.height()));
    if (first.toPoint() != QPoint() || last.toPoint() != QPoint(size.width(), size.height()))
        removeKeys(xmp, R"(Xmp\.GPano\.LargestValidInteriorRect.*)");
    if (last.x() < first.x() || last.y() < first.y())
        removeKeys(xmp, R"(Xmp\.GPano\.(Pose|InitialView).*)");
}

void moveRegions(Exiv2::XmpData &xmp, const Placement &placement, QSize size, int orientation)
{
    if (!placement.isKnown())
        return;
    std::map<QString, Fields> structures;
    for (Exiv2::Xmpdatum &entry : xmp)
        if (const QString key = QString::fromStdString(entry.key()); key.contains("Region"))
            structures[key.section('/', 0, -2)][key.section(':', -1)] = &entry;

    const RegionMover mover{placement, size, orientation};
    RegionIds gone;
    bool isInPixels = false; // A polygon's unit comes just before its corners.
    for (const auto &[key, fields] : structures) {
        if (key.endsWith(":AppliedToDimensions")) {
            RegionMover::store(fields, "w", size.width());
            RegionMover::store(fields, "h", size.height());
        }
        const QRegularExpressionMatch region = matchRegion(*fields.begin()->second);
        if (!region.hasMatch())
            continue;
        if (fields.contains("rbUnit"))
            isInPixels = textOf(*fields.at("rbUnit")) == "pixel";
        if ((fields.contains("Rectangle") && !mover.moveRectangle(*fields.at("Rectangle"))) ||
            (fields.contains("x") && !mover.moveArea(fields)) ||
            (fields.contains("rbX") && !mover.moveBoundary(fields, isInPixels)))
            gone.insert(idOf(region));
    }
    removeRegions(xmp, gone);
}

void removeRegionsNamed(Exiv2::XmpData &xmp, const QStringList &names)
{
    static const QRegularExpression nameField(":(Name|PersonDisplayName|PersonInImage)$");
    RegionIds gone;
    for (const Exiv2::Xmpdatum &entry : xmp) {
        const QRegularExpressionMatch region = matchRegion(entry);
        if (region.captured(3).contains(nameField) &&
            std::ranges::any_of(textsOf(entry), [&](const QString &text) { return names.contains(text); }))
            gone.insert(idOf(region));
    }
    removeRegions(xmp, gone);
}

} // namespace calotype
