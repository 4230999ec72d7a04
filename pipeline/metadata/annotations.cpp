#include "pipeline/metadata/annotations.h"

#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/colour_label.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <QRegularExpression>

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

std::optional<int> ratingIn(const XmpPacket &packet, const XmpSchema &schema, const QString &name)
{
    bool isNumber = false;
    const double stars = packet.text(schema, name).value_or(QString()).toDouble(&isNumber);
    if (!isNumber || std::isnan(stars) || stars < Annotations::rejected || stars > 5)
        return std::nullopt;
    return qRound(stars);
}

void readRating(const XmpPacket &packet, Annotations &annotations)
{
    if (const std::optional<int> rating = ratingIn(packet, basic, "Rating")) {
        const int noted = std::max(0, ratingIn(packet, markNotes, "stars").value_or(0));
        annotations.rating = *rating;
        annotations.starsOfReject = rating == Annotations::rejected ? noted : 0;
    }
    if (isFlaggedRejected(packet))
        annotations.setRating(Annotations::rejected);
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

// Its translations stay, but not copies of the old text that only name a language.
void storeInDefaultLanguage(XmpPacket &packet, const QString &name, const QString &text)
{
    const QString defaultLanguage = "x-default";
    XmpValue array = packet.property(dublinCore, name).value_or(XmpValue{.name = name});
    const std::optional<QString> old = packet.text(dublinCore, name);
    std::erase_if(array.parts, [&](const XmpValue &item) {
        return item.language.isEmpty() || item.language == defaultLanguage || item.text.trimmed() == old;
    });
    array.kind = XmpValue::Kind::Array;
    array.form = XmpValue::Form::Alt;
    array.parts.insert(array.parts.begin(), {.text = plainXmlText(text), .language = defaultLanguage});
    packet.replace(dublinCore, {array});
}

// Cameras fill the field with their own name or with what their firmware left there, and other programs copy that.
bool isPlaceholder(const QString &caption)
{
    static const QRegularExpression placeholder(
        QRegularExpression::anchoredPattern(
            R"([A-Z0-9 ]*DIGITAL (STILL )?CAMERA|<?(Digimax|Samsung|SAMSUNG|KENOX|VLUU) [^<>]*>|SONY DSC|)"
            R"(SAMSUNG( CSC| CAMERA PICTURES)?|(KONICA )?MINOLTA DSC|LEICA|Exif_JPEG_\w+|DCIM[\\/]\d{3}\S*|default|)"
            R"(Digital (Still )?Camera|Digital StillCamera|Camera|cof|dav|mde|nor|oznor|ptr|rbt|rpt|sdr|smart)"),
        QRegularExpression::DontCaptureOption);
    return placeholder.match(caption).hasMatch();
}

std::optional<QString> captionIn(const XmpPacket &packet)
{
    std::optional<QString> caption = packet.text(dublinCore, "description");
    return caption && isPlaceholder(*caption) && caption != packet.text(markNotes, "caption") ? std::nullopt : caption;
}

// A note tells the user's words from a camera's.
void storeCaption(XmpPacket &packet, const QString &caption)
{
    storeInDefaultLanguage(packet, "description", caption);
    if (isPlaceholder(plainXmlText(caption).trimmed()))
        packet.setText(markNotes, "caption", caption);
    else
        packet.remove(markNotes, "caption");
}

std::optional<QStringList> listIn(const XmpPacket &packet, const XmpSchema &schema, const QString &name)
{
    return packet.property(schema, name) ? std::optional(packet.items(schema, name)) : std::nullopt;
}

} // namespace

void Annotations::setRating(int wanted)
{
    starsOfReject = wanted == rejected ? std::max(rating, starsOfReject) : 0;
    rating = wanted;
}

Annotations annotationsIn(const XmpPacket &packet, Annotations fallback, const QDateTime &camera)
{
    readRating(packet, fallback);
    const std::optional<QStringList> creators = listIn(packet, dublinCore, "creator");
    return {.rating = fallback.rating,
            .label = labelIn(packet).value_or(fallback.label),
            .title = packet.text(dublinCore, "title").value_or(std::move(fallback.title)),
            .keywords = keywordsIn(packet, fallback.keywords),
            .copyright = packet.text(dublinCore, "rights").value_or(std::move(fallback.copyright)),
            .caption = captionIn(packet).value_or(std::move(fallback.caption)),
            .creator = creators ? creators->join("; ") : std::move(fallback.creator),
            .taken = correctionIn(packet, camera).value_or(fallback.taken),
            .collections = listIn(packet, library, "collections").value_or(std::move(fallback.collections)),
            .starsOfReject = fallback.starsOfReject};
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
    if (after.caption != before.caption)
        storeCaption(packet, after.caption);
    if (after.creator != before.creator) {
        static const QRegularExpression between(R"(\s*;\s*)");
        packet.setItems(dublinCore, "creator", XmpValue::Form::Seq, after.creator.split(between, Qt::SkipEmptyParts));
    }
    if (after.taken != before.taken)
        storeCorrection(packet, after.taken);
    if (after.collections != before.collections)
        packet.setItems(library, "collections", XmpValue::Form::Bag, after.collections);
}

void noteStarsOfReject(XmpPacket &packet, const Annotations &before, const Annotations &after)
{
    if (after.rating == before.rating && after.starsOfReject == before.starsOfReject)
        return;
    if (after.starsOfReject > 0)
        packet.setText(markNotes, "stars", QString::number(after.starsOfReject));
    else
        packet.remove(markNotes, "stars");
}

} // namespace calotype
