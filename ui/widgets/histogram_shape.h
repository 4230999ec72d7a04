#pragma once

#include <QPolygonF>

#include <array>
#include <span>

namespace calotype {

// How many pixels have each level of one channel.
using LevelCounts = std::array<int, 256>;

// The outline of one of `channels`, standing on the bottom of `plot`. All of them are drawn to one scale.
QPolygonF histogramShape(std::span<const LevelCounts> channels, std::size_t channel, const QRectF &plot);

} // namespace calotype
