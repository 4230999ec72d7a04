#pragma once

#include <QDateTime>
#include <QStringList>

namespace calotype {

class XmpPacket;

enum class ColourLabel { None, Red, Yellow, Green, Blue, Purple };

// What is said about a photo, in the standard XMP fields that other programs share.
struct Annotations {
    static constexpr int rejected = -1;

    int rating = 0; // Stars from 0 to 5, or `rejected`.
    ColourLabel label = ColourLabel::None;
    QString title{};
    QStringList keywords{}; // One with parents is Places|France|Paris.
    QString copyright{};
    QString caption{};
    QString creator{};         // Several have semicolons between them.
    QDateTime taken{};         // The capture time as corrected, by the clock at that place. Invalid if it is not.
    QStringList collections{}; // The names of those that the photo is in. They are Calotype's own.
    int starsOfReject = 0;     // In XMP a reject takes the place of the stars. These are for when it is taken back.

    // A reject keeps its stars.
    void setRating(int wanted);

    bool operator==(const Annotations &) const = default;
};

// `fallback`, with each annotation that the packet has in place of its own. A time that only repeats that of the
// `camera` is no correction.
Annotations annotationsIn(const XmpPacket &packet, Annotations fallback = {}, const QDateTime &camera = {});
// Touches only the fields that differ.
void storeAnnotations(XmpPacket &packet, const Annotations &before, const Annotations &after);
// For our own sidecar, after that.
void noteStarsOfReject(XmpPacket &packet, const Annotations &before, const Annotations &after);

} // namespace calotype
