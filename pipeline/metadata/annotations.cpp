#include "pipeline/metadata/annotations.h"

#include "pipeline/metadata/xmp.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace calotype {
namespace {

using Kind = XmpValue::Kind;

const XmpSchema basic{"xmp", "http://ns.adobe.com/xap/1.0/"};
const XmpSchema dublinCore{"dc", "http://purl.org/dc/elements/1.1/"};
const XmpSchema photoshop{"photoshop", "http://ns.adobe.com/photoshop/1.0/"};
const XmpSchema dynamicMedia{"xmpDM", "http://ns.adobe.com/xmp/1.0/DynamicMedia/"};
const XmpSchema darktable{"darktable", "http://darktable.sf.net/"};
const XmpSchema digiKam{"digiKam", "http://www.digikam.org/ns/1.0/"};
const XmpSchema lightroom{"lr", "http://ns.adobe.com/lightroom/1.0/"};

// All in the order of ColourLabel. Lightroom and Bridge write a label's name as it is shown, in the user's language.
const std::array<QStringList, 6> labelNames{{{""},
                                             {"Red", "Select", "Rot", "Rojo", "Rouge"},
                                             {"Yellow", "Second", "Gelb", "Amarillo", "Jaune"},
                                             {"Green", "Approved", "Grün", "Verde", "Vert"},
                                             {"Blue", "Review", "Blau", "Azul", "Bleu"},
                                             {"Purple", "To Do", "Lila", "Púrpura", "Violet"}}};
const QStringList digiKamLabels{"0", "1", "3", "4", "5", "6"};
const QStringList darktableLabels{"", "0", "1", "2", "3", "4"};

const QString defaultLanguage = "x-default";

// Of an array, the default language's item, or else the first.
std::optional<QString> textIn(const XmpPacket &packet, const XmpSchema &schema, const QString &name)
{
    const std::optional<XmpValue> value = packet.property(schema, name);
    if (!value)
        return std::nullopt;
    if (value->parts.empty())
        return value->text.trimmed();
    const auto found = std::ranges::find(value->parts, defaultLanguage, &XmpValue::language);
    return (found == value->parts.end() ? value->parts.front() : *found).text.trimmed();
}

// The two programs that keep a reject apart from the stars.
bool isFlaggedRejected(const XmpPacket &packet)
{
    return textIn(packet, digiKam, "PickLabel") == "1" || textIn(packet, dynamicMedia, "pick") == "-1" ||
           textIn(packet, dynamicMedia, "good").value_or(QString()).compare("false", Qt::CaseInsensitive) == 0;
}

std::optional<int> ratingIn(const XmpPacket &packet)
{
    if (isFlaggedRejected(packet))
        return Annotations::rejected;
    bool isNumber = false;
    const double stars = textIn(packet, basic, "Rating").value_or(QString()).toDouble(&isNumber);
    if (!isNumber || std::isnan(stars) || stars < Annotations::rejected || stars > 5)
        return std::nullopt;
    return qRound(stars);
}

std::optional<ColourLabel> labelIn(const XmpPacket &packet)
{
    std::optional<ColourLabel> label;
    const auto consider = [&](const XmpSchema &schema, const QString &name, const auto &isLabel) {
        const std::optional<QString> text = textIn(packet, schema, name);
        if (!text || label.value_or(ColourLabel::None) != ColourLabel::None)
            return;
        label = ColourLabel::None;
        for (int index = 1; index < std::ssize(labelNames); ++index)
            if (isLabel(*text, index))
                label = ColourLabel(index);
    };
    const auto isNamed = [](const QString &text, int index) {
        return labelNames.at(index).contains(text, Qt::CaseInsensitive);
    };
    consider(basic, "Label", isNamed);
    consider(photoshop, "LabelColor", isNamed);
    consider(darktable, "colorlabels", [](const QString &text, int index) { return text == darktableLabels[index]; });
    consider(digiKam, "ColorLabel", [](const QString &text, int index) { return text == digiKamLabels[index]; });
    return label;
}

void storeText(XmpPacket &packet, const XmpSchema &schema, const QString &name, const QString &text)
{
    packet.replace(schema, {{.name = name, .text = text}});
}

XmpValue arrayOf(const QString &name, XmpValue::Form form, const QStringList &items)
{
    XmpValue array{.name = name, .kind = Kind::Array, .form = form};
    for (const QString &item : items)
        array.parts.push_back({.text = plainXmlText(item)});
    return array;
}

void storeRating(XmpPacket &packet, int rating)
{
    if (isFlaggedRejected(packet)) {
        packet.remove(digiKam, "PickLabel");
        packet.remove(dynamicMedia, "pick");
        packet.remove(dynamicMedia, "good");
    }
    storeText(packet, basic, "Rating", QString::number(rating));
}

// A program prefers its own field to the standard one, so any such field in the file is updated too.
void storeLabel(XmpPacket &packet, ColourLabel label)
{
    const int index = int(label);
    storeText(packet, basic, "Label", labelNames.at(index).front());
    packet.remove(photoshop, "LabelColor");
    if (packet.property(digiKam, "ColorLabel"))
        storeText(packet, digiKam, "ColorLabel", digiKamLabels[index]);
    if (packet.property(darktable, "colorlabels"))
        packet.replace(darktable, {arrayOf("colorlabels", XmpValue::Form::Seq,
                                           index == 0 ? QStringList() : QStringList(darktableLabels[index]))});
}

// Its translations stay.
void storeInDefaultLanguage(XmpPacket &packet, const QString &name, const QString &text)
{
    XmpValue array = packet.property(dublinCore, name).value_or(XmpValue{.name = name});
    std::erase_if(array.parts,
                  [](const XmpValue &item) { return item.language.isEmpty() || item.language == defaultLanguage; });
    array.kind = Kind::Array;
    array.form = XmpValue::Form::Alt;
    array.parts.insert(array.parts.begin(), {.text = plainXmlText(text), .language = defaultLanguage});
    packet.replace(dublinCore, {array});
}

// Some programs prefer their keyword trees, so a removed keyword is removed from those too.
void storeKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after)
{
    packet.replace(dublinCore, {arrayOf("subject", XmpValue::Form::Bag, after)});
    for (const auto &[schema, name, separator] :
         {std::tuple(lightroom, QString("hierarchicalSubject"), '|'), std::tuple(digiKam, QString("TagsList"), '/')}) {
        std::optional<XmpValue> tree = packet.property(schema, name);
        if (!tree || tree->kind != Kind::Array)
            continue;
        std::erase_if(tree->parts, [&, split = separator](const XmpValue &path) {
            const QString leaf = path.text.section(split, -1).trimmed();
            return before.contains(leaf) && !after.contains(leaf);
        });
        for (const QString &keyword : after)
            if (!before.contains(keyword))
                tree->parts.push_back({.text = plainXmlText(keyword)});
        packet.replace(schema, {*tree});
    }
}

} // namespace

Annotations annotationsIn(const XmpPacket &packet, Annotations fallback)
{
    if (const std::optional<XmpValue> subject = packet.property(dublinCore, "subject")) {
        fallback.keywords = QStringList(subject->text.trimmed());
        for (const XmpValue &item : subject->parts)
            fallback.keywords += item.text.trimmed();
        fallback.keywords.removeAll(QString());
    }
    return {.rating = ratingIn(packet).value_or(fallback.rating),
            .label = labelIn(packet).value_or(fallback.label),
            .title = textIn(packet, dublinCore, "title").value_or(fallback.title),
            .keywords = fallback.keywords,
            .copyright = textIn(packet, dublinCore, "rights").value_or(fallback.copyright)};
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
