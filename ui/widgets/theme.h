#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

// Pure greys, so that nothing around a photo sways the eye's sense of its colour, and one accent.
namespace calotype::theme {

inline constexpr QColor well{0x1b, 0x1b, 0x1b};
inline constexpr QColor surround{0x20, 0x20, 0x20};
inline constexpr QColor panel{0x2b, 0x2b, 0x2b};
inline constexpr QColor raised{0x38, 0x38, 0x38};
inline constexpr QColor line{0x4a, 0x4a, 0x4a};
inline constexpr QColor faint{0x78, 0x78, 0x78};
inline constexpr QColor muted{0xa4, 0xa4, 0xa4};
inline constexpr QColor text{0xd0, 0xd0, 0xd0};
inline constexpr QColor bright{0xf0, 0xf0, 0xf0};
inline constexpr QColor accent{0xd4, 0xa3, 0x62};

// Styles the whole application.
void apply();

// For captions.
QFont small(QFont font);

// One of resources/icons, by the stem of its name.
QIcon icon(const QString &name);

} // namespace calotype::theme
