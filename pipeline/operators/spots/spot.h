#pragma once

#include "pipeline/edit/mask.h"
#include "pipeline/edit/parameter.h"

namespace calotype::local {

// A circle that is covered with another part of the picture. It is measured as a mask's shapes are, and like
// theirs its defaults must never change.
struct Spot {
    enum class Mode { Heal, Clone };

    static constexpr Range radii{0.0005, 0.1};

    QPointF target{};
    QPointF source{};
    double radius = 0.01;
    Mode mode = Mode::Heal;
    double softness = 0.3;
    double opacity = 1;
};

// Throws a usage error that says what is wrong, and where.
std::vector<Spot> parseSpots(const QString &text);
QString textOf(std::vector<Spot> spots);

} // namespace calotype::local
