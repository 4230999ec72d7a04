#include "pipeline/metadata/annotations.h"

#include "pipeline/metadata/colour_label.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

using namespace schemas;

// The two programs that keep a reject apart from the stars.
bool isFlaggedRejected(const XmpPacket &packet)
{
    return packet.text(digiKam, "PickLabel") == "1" || packet.text(dynamicMedia, "pick") == "-1" ||
           packet.text(dynamicMedia, "good").value_or(QString()).compare("false", Qt::CaseInsensitive) == 0;
}

std::optional<int> ratingIn(const XmpPacket &packet)
{
    if (isFlaggedRejected(packet))
        return Annotations::rejected;
    bool isNumber = false;
    const double stars = packet.text(basic, "Rating").value_or(QString()).toDouble(&isNumber);
    if (!isNumber || std::isnan(stars) || stars < Annotations::rejected || stars > 5)
        return std::nullopt;
    return qRound(stars);
}

void storeRating(XmpPacket &packet, int rating)
{
    const bool wasFlagged = isFlaggedRejected(packet);
    for (const auto &[schema, name, rejects] : {std::tuple(digiKam, QString("PickLabel"), QString("1")),
                                                std::tuple(dynamicMedia, QString("pick"), QString("-1")),
                                                std::tuple(dynamicMedia, QString("good"), QString("False"))}) {
        if (rating == Annotations::rejected && packet.property(schema, name))
            packet.setText(schema, name, rejects);
        else if (wasFlagged)
            packet.remove(schema, name);
    }
    packet.setText(basic, "Rating", QString::number(rating));
}

// Its translations stay.
void storeInDefaultLanguage(XmpPacket &packet, const QString &name, const QString &text)
{
    const QString defaultLanguage = "x-default";
    XmpValue array = packet.property(dublinCore, name).value_or(XmpValue{.name = name});
    std::erase_if(array.parts,
                  [&](const XmpValue &item) { return item.language.isEmpty() || item.language == defaultLanguage; });
    array.kind = XmpValue::Kind::Array;
    array.form = XmpValue::Form::Alt;
    array.parts.insert(array.parts.begin(), {.text = plainXmlText(text), .language = defaultLanguage});
    packet.replace(dublinCore, {array});
}

} // namespace

Annotations annotationsIn(const XmpPacket &packet, Annotations fallback)
{
    return {.rating = ratingIn(packet).value_or(fallback.rating),
            .label = labelIn(packet).value_or(fallback.label),
            .title = packet.text(dublinCore, "title").value_or(std::move(fallback.title)),
            .keywords = keywordsIn(packet, std::move(fallback.keywords)),
            .copyright = packet.text(dublinCore, "rights").value_or(std::move(fallback.copyright))};
}

void storeAnnotations(XmpPacket &packet, const Annotations &before, const Annotations &after)
{
    if (after.rating != before.rating)
        storeRating(packet, after.rating);
    if (after.label != before.label)
        storeLabel(packet, after.label);
    if (after.title != before.title)
        storeInDefaultLanguage(packet, "title", after.title);
    if (after.keywords != before.keywords)
        storeKeywords(packet, before.keywords, after.keywords);
    if (after.copyright != before.copyright)
        storeInDefaultLanguage(packet, "rights", after.copyright);
}

} // namespace calotype
