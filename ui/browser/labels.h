#pragma once

#include "pipeline/library/photo_info.h"
#include "ui/context/actions.h"

#include <QColor>

#include <array>

class QToolButton;

namespace calotype {

inline constexpr std::array colourLabels{ColourLabel::Red, ColourLabel::Yellow, ColourLabel::Green, ColourLabel::Blue,
                                         ColourLabel::Purple};

constexpr Command commandFor(int stars)
{
    return Command(int(Command::Stars0) + stars);
}

constexpr Command commandFor(ColourLabel label)
{
    return Command(int(Command::LabelRed) + int(label) - int(ColourLabel::Red));
}

QColor colourOf(ColourLabel label);
// It is a ring, or a dot while it is checked.
QToolButton *labelButton(ColourLabel label, const QString &name);

} // namespace calotype
