#include "pipeline/edit/mask.h"

#include "pipeline/edit/json_fields.h"
#include "pipeline/io/grey_png.h"

#include <QFileInfo>

namespace calotype {
namespace {

constexpr Range share{0, 1};
constexpr Range places{-10, 10}; // A shape may reach far outside the picture.
constexpr Range lengths{0.0001, 10};
constexpr int mostStrokes = 2000; // In a part.
constexpr int mostPartsWithGroups = 256;
constexpr int mostPoints = 400'000;
constexpr int longestText = 20'000'000;
constexpr qint64 mostImagePixels = 200'000'000;
constexpr qint64 mostImageMegabytes = 8;

void listStroke(JsonFields &fields, Stroke &stroke)
{
    fields.require("points");
    fields.points("points", stroke.points, places);
    fields.number("radius", stroke.radius, {lengths.low, 1});
    fields.number("hardness", stroke.hardness, share);
    fields.number("strength", stroke.strength, share);
    fields.flag("erase", stroke.erase);
    fields.flag("edges", stroke.edges);
    fields.anyNumbers("pressures", stroke.pressures, share);
    if (!stroke.pressures.empty() && stroke.pressures.size() != stroke.points.size())
        refuse(Text::tr("there must be as many pressures as points"));
}

template <bool isNew>
void listPart(JsonFields &fields, MaskPart &part)
{
    fields.require("shape");
    fields.choice(
        "shape", part.shape,
        {"linear", "radial", "brush", "luminance", "colour", "image", "sky", "subject", "object", "mask", "group"});
    fields.choice("mode", part.mode, {"add", "subtract", "intersect"});
    fields.flag("invert", part.invert);
    switch (part.shape) {
    case MaskPart::Shape::Linear:
        fields.point("from", part.from, places);
        fields.point("to", part.to, places);
        return;
    case MaskPart::Shape::Brush:
        fields.objects("strokes", part.strokes, mostStrokes, listStroke);
        return;
    case MaskPart::Shape::Image:
        if (!fields.has("asset") && part.image.id.isEmpty()) {
            fields.require("file");
            fields.text("file", part.file);
        } else {
            fields.text("asset", part.image.id);
        }
        return;
    case MaskPart::Shape::Object:
        fields.require("points");
        fields.points("points", part.points, share);
        fields.anyPoints("exclude", part.exclude, share, MaskPart::mostClicks);
        if (std::ssize(part.points) > MaskPart::mostClicks)
            refuse(Text::tr("an object may have %1 points").arg(MaskPart::mostClicks));
        [[fallthrough]];
    case MaskPart::Shape::Sky:
    case MaskPart::Shape::Subject:
        if (fields.has("asset") || !part.image.id.isEmpty())
            fields.text("asset", part.image.id);
        return;
    case MaskPart::Shape::Mask:
        fields.require("mask");
        fields.text("mask", part.mask);
        return;
    case MaskPart::Shape::Group:
        fields.objects("parts", part.parts, Mask::mostParts, listPart<isNew>);
        fields.number("feather", part.feather, {0, Mask::widestFeather});
        return;
    case MaskPart::Shape::Radial:
        fields.point("centre", part.centre, places);
        fields.numbers("radii", part.radii, lengths);
        fields.number("angle", part.angle, {-360, 360});
        break;
    case MaskPart::Shape::Luminance:
        fields.number("low", part.low, {0, 100});
        fields.number("high", part.high, {part.low, 100});
        break;
    case MaskPart::Shape::Colour:
        fields.numbers("colour", part.colour, {0, 1e6});
        fields.number("tolerance", part.tolerance, {1, 100});
        break;
    }
    fields.number("softness", part.softness, share);
    if (part.isRange()) {
        part.refine |= isNew;
        fields.flag("refine", part.refine, true);
    }
}

JsonFields::List listOf(Mask &mask, bool isNew = false)
{
    return [&mask, isNew](JsonFields &fields) {
        fields.objects("parts", mask.parts, Mask::mostParts, isNew ? listPart<true> : listPart<false>);
        fields.flag("invert", mask.invert);
        fields.number("feather", mask.feather, {0, Mask::widestFeather});
        if (fields.has("amount") || mask.amount != 1)
            fields.number("amount", mask.amount, share);
        fields.flag("hidden", mask.hidden);
    };
}

template <typename Parts, typename Visit>
void visitParts(Parts &parts, const Visit &visit)
{
    for (auto &part : parts) {
        visit(part);
        visitParts(part.parts, visit);
    }
}

template <typename Item>
Hash hashOfList(Hash start, const std::vector<Item> &items)
{
    return hashBytes(hashOf(start, int(items.size())), items.data(), items.size() * sizeof(Item));
}

Asset importedImage(const QString &path)
{
    const auto checkBytes = [](qint64 bytes, qint64 megabytes) {
        if (bytes > megabytes << 20)
            throw Error(Text::tr("it is over the limit of %1 MB").arg(megabytes));
    };
    QFile file(path);
    if (!QFileInfo(path).isFile())
        throw Error(Text::tr("no such file"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    checkBytes(file.size(), 32 * mostImageMegabytes); // It may be in colour, and of 16 bits.
    const QByteArray png = writeGreyPng(readGreyPng(file.readAll(), mostImagePixels));
    checkBytes(png.size(), mostImageMegabytes);
    return Asset::of(png);
}

} // namespace

Stroke Stroke::parse(const QString &text)
{
    Stroke stroke;
    JsonFields::read(text, [&](JsonFields &fields) { listStroke(fields, stroke); });
    return stroke;
}

Bitmap MaskPart::decodedImage() const
{
    return readGreyPng(image.bytes, mostImagePixels);
}

// Only the last stroke is ever being drawn, and there may be thousands before it.
MaskPart MaskPart::rounded() const
{
    Mask last{{*this}};
    std::vector<Stroke> earlier = std::exchange(last.parts.front().strokes, {});
    if (!earlier.empty()) {
        last.parts.front().strokes = {earlier.back()};
        earlier.pop_back();
    }
    MaskPart tidy = Mask::parse(JsonFields::write(listOf(last))).parts.front();
    tidy.strokes.insert(tidy.strokes.begin(), std::move_iterator(earlier.begin()), std::move_iterator(earlier.end()));
    tidy.image.bytes = image.bytes;
    tidy.parts = parts;
    return tidy;
}

Mask Mask::parse(const QString &text)
{
    Mask mask;
    JsonFields::read(text, listOf(mask), longestText);
    mask.checkSize();
    return mask;
}

Mask Mask::parseNew(const QString &text)
{
    Mask mask;
    JsonFields::read(text, listOf(mask, true), longestText);
    mask.checkSize();
    return mask;
}

QString Mask::text() const
{
    Mask copy = *this;
    return *this == Mask() ? QString() : JsonFields::write(listOf(copy), JsonFields::Digits::All);
}

void Mask::checkSize() const
{
    if (std::ssize(parts) > mostParts)
        refuse(Text::tr("a mask may have %1 parts").arg(mostParts));
    qsizetype points = 0;
    int count = 0;
    visitParts(parts, [&](const MaskPart &part) {
        if (++count > mostPartsWithGroups)
            refuse(Text::tr("a mask may have %1 parts, with those of the masks in it").arg(mostPartsWithGroups));
        if (std::ssize(part.strokes) > mostStrokes)
            refuse(Text::tr("a brush may have %1 strokes").arg(mostStrokes));
        for (const Stroke &stroke : part.strokes)
            points += std::ssize(stroke.points);
    });
    if (points > mostPoints)
        refuse(Text::tr("a mask's strokes may have %1 points").arg(mostPoints));
}

void Mask::importImages()
{
    forEachPart([](MaskPart &part) {
        if (const QString path = std::exchange(part.file, {}); !path.isEmpty())
            part.image = withErrorContext(path, [&] { return importedImage(path); }, Error::Kind::Usage);
    });
}

void Mask::attach(const Assets &assets)
{
    forEachPart([&](MaskPart &part) {
        if ((part.shape != MaskPart::Shape::Image && part.image.id.isEmpty()) || !part.image.bytes.isEmpty())
            return;
        const auto found = assets.find(part.image.id);
        if (found == assets.end())
            refuse(Text::tr("the edit has no asset '%1'").arg(part.image.id));
        part.image.bytes = found->second;
    });
}

void Mask::forEachPart(const std::function<void(MaskPart &)> &change)
{
    visitParts(parts, change);
}

bool Mask::hasPart(const std::function<bool(const MaskPart &)> &test) const
{
    bool found = false;
    visitParts(parts, [&](const MaskPart &part) { found = found || test(part); });
    return found;
}

bool Mask::readsPicture() const
{
    return feather > 0 || hasPart([](const MaskPart &part) {
               return part.isRange() || part.feather > 0 || std::ranges::any_of(part.strokes, &Stroke::edges);
           });
}

Hash Mask::hash() const
{
    Hash result = hashOf(invert, feather, retouching ? retouching->hash() : 0);
    visitParts(parts, [&](const MaskPart &part) {
        result = hashOf(result, part.shape, part.mode, part.invert, part.from.x(), part.from.y(), part.to.x(),
                        part.to.y(), part.centre.x(), part.centre.y(), part.radii[0], part.radii[1], part.angle,
                        part.low, part.high, part.colour[0], part.colour[1], part.colour[2], part.tolerance,
                        part.softness, part.refine, part.image.id, part.mask, int(part.parts.size()), part.feather);
        for (const Stroke &stroke : part.strokes) {
            result = hashOf(result, stroke.radius, stroke.hardness, stroke.strength, stroke.erase, stroke.edges);
            result = hashOfList(hashOfList(result, stroke.points), stroke.pressures);
        }
    });
    return result;
}

void collectAssets(const Mask &mask, Assets &assets)
{
    visitParts(mask.parts, [&](const MaskPart &part) {
        if (!part.image.id.isEmpty())
            assets.try_emplace(part.image.id, part.image.bytes);
    });
}

} // namespace calotype
