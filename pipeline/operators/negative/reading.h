#pragma once

#include "pipeline/colour/matrix.h"

#include <QPointF>
#include <QString>

#include <optional>

namespace calotype::negative {

// How the red and the blue density of a grey rise with the green one on most colour films, in working RGB.
inline constexpr Vector3 usualSlopes{0.85, 1, 1.18};

// What a frame's picture says of its film.
struct Tones {
    std::array<Vector3, 2> greys{}; // A middling one and a light one, as far as they can be told.
    Vector3 shadows{};
    Vector3 key{};
    Vector3 lights{};
};

// What is measured on a negative. All are densities: minus the logarithm of the scan's colour, as scan.h has it.
struct Reading {
    Vector3 base{};
    bool isPicked = false; // Whether the user has said what the base is.
    bool isMonochrome = false;
    std::optional<Tones> tones{};   // A leader or a blank frame has none.
    std::optional<QPointF> place{}; // Instead of the rest: where to pick the base, in fractions of the upright photo.

    // Nothing for an empty text. Throws a usage error.
    static std::optional<Reading> fromJson(const QString &text);
    QString toJson() const;
};

} // namespace calotype::negative
