#include "pipeline/metadata/colour_label.h"

#include "pipeline/metadata/xmp_schemas.h"

#include <array>

namespace calotype {
namespace {

using namespace schemas;
using enum ColourLabel;

// All in the order of ColourLabel. Lightroom and Bridge write a label's name as it is shown, in the user's language.
const std::array<QStringList, 6> labelNames{{{""},
                                             {"Red", "Select", "Rot", "Rojo", "Rouge"},
                                             {"Yellow", "Second", "Gelb", "Amarillo", "Jaune"},
                                             {"Green", "Approved", "Grün", "Verde", "Vert"},
                                             {"Blue", "Review", "Blau", "Azul", "Bleu"},
                                             {"Purple", "To Do", "Lila", "Púrpura", "Violet"}}};
const QStringList digiKamLabels{"0", "1", "3", "4", "5", "6"};
const QStringList darktableLabels{"", "0", "1", "2", "3", "4"};

std::optional<ColourLabel> named(const std::optional<QString> &text)
{
    if (!text)
        return std::nullopt;
    for (int index = 1; index < std::ssize(labelNames); ++index)
        if (labelNames.at(index).contains(*text, Qt::CaseInsensitive))
            return ColourLabel(index);
    return None;
}

ColourLabel numbered(const QString &text, const QStringList &numbers)
{
    return ColourLabel(std::max<qsizetype>(0, numbers.indexOf(text)));
}

// A label set of the user's own has other names, and Lightroom then gives the colour apart.
std::optional<ColourLabel> standardLabel(const XmpPacket &packet)
{
    const std::optional<ColourLabel> label = named(packet.text(basic, "Label"));
    const std::optional<ColourLabel> colour = named(packet.text(photoshop, "LabelColor"));
    return label.value_or(None) == None && colour ? colour : label;
}

// darktable leaves its field out when there is no label.
bool isKnownToDarktable(const XmpPacket &packet)
{
    return packet.property(darktable, "colorlabels") || packet.property(darktable, "xmp_version");
}

// darktable allows several labels at once. `usual` is given if it is among them.
ColourLabel darktableLabel(const XmpPacket &packet, ColourLabel usual)
{
    const QStringList numbers = packet.items(darktable, "colorlabels");
    return numbers.contains(darktableLabels[int(usual)]) ? usual : numbered(numbers.value(0), darktableLabels);
}

ColourLabel digiKamLabel(const XmpPacket &packet)
{
    return numbered(packet.text(digiKam, "ColorLabel").value_or(QString()), digiKamLabels);
}

// Without a note, the library that wrote the file last tells whose field is the newer.
ColourLabel likeliestLabel(const XmpPacket &packet, ColourLabel standard)
{
    const ColourLabel ofDarktable = darktableLabel(packet, standard);
    const bool isStandardNewer = packet.toolkit().contains("Adobe") || packet.toolkit().contains("ExifTool");
    if (ofDarktable != None && (standard == None || !isStandardNewer))
        return ofDarktable;
    return standard == None ? digiKamLabel(packet) : standard;
}

} // namespace

std::optional<ColourLabel> labelIn(const XmpPacket &packet)
{
    const std::optional<ColourLabel> standard = standardLabel(packet);
    const std::optional<ColourLabel> noted = named(packet.text(markNotes, "label"));
    if (!standard && noted.value_or(None) == None && !packet.property(darktable, "colorlabels") &&
        !packet.property(digiKam, "ColorLabel"))
        return std::nullopt;
    const ColourLabel label = standard.value_or(None);
    if (!noted)
        return likeliestLabel(packet, label);

    const ColourLabel ofDarktable = isKnownToDarktable(packet) ? darktableLabel(packet, *noted) : *noted;
    if (label != *noted)
        return ofDarktable == *noted ? label : likeliestLabel(packet, label);
    if (ofDarktable != *noted)
        return ofDarktable;
    return digiKamLabel(packet) == None ? label : digiKamLabel(packet);
}

void storeLabel(XmpPacket &packet, ColourLabel label)
{
    const int index = int(label);
    const QString name = labelNames.at(index).front();
    packet.setText(basic, "Label", name);
    if (label == None)
        packet.remove(photoshop, "LabelColor");
    else if (packet.property(photoshop, "LabelColor"))
        packet.setText(photoshop, "LabelColor", name.toLower());
    if (packet.property(digiKam, "ColorLabel"))
        packet.setText(digiKam, "ColorLabel", digiKamLabels[index]);
    if (isKnownToDarktable(packet))
        packet.setItems(darktable, "colorlabels", XmpValue::Form::Seq,
                        label == None ? QStringList() : QStringList(darktableLabels[index]));
    if (hasLabelNote(packet))
        packet.setText(markNotes, "label", name);
}

void noteLabel(XmpPacket &packet)
{
    const std::optional<ColourLabel> found = labelIn(packet);
    if (!found && !packet.property(basic, "Rating") && !packet.property(dublinCore, "subject"))
        return;
    const ColourLabel label = found.value_or(None);
    if (standardLabel(packet).value_or(None) != label ||
        (isKnownToDarktable(packet) && darktableLabel(packet, label) != label) ||
        (digiKamLabel(packet) != None && digiKamLabel(packet) != label)) {
        const QStringList ofDarktable = packet.items(darktable, "colorlabels");
        storeLabel(packet, label);
        // The user has not changed the label, so darktable keeps its further ones.
        if (ofDarktable.contains(darktableLabels[int(label)]))
            packet.setItems(darktable, "colorlabels", XmpValue::Form::Seq, ofDarktable);
    }
    if (named(packet.text(markNotes, "label")) != label)
        packet.setText(markNotes, "label", labelNames.at(int(label)).front());
}

bool hasLabelNote(const XmpPacket &packet)
{
    return packet.property(markNotes, "label").has_value();
}

} // namespace calotype
