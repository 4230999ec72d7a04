#pragma once

#include "pipeline/edit/mask.h"
#include "ui/tools/source_tool.h"

// The handles of linear and radial gradients.
namespace calotype::gradients {

// In the source's coordinates. The first moves the whole gradient. A part of another shape has none.
std::vector<QPointF> handlesOf(const MaskPart &part, const SourceTool &tool);
// With one of those moved to `point`. With `keepsShape`, an ellipse keeps its proportions and its angle.
MaskPart dragged(MaskPart part, int handle, QPointF point, bool keepsShape, const SourceTool &tool);
// As one drag from `start` to `end` draws it.
MaskPart drawn(MaskPart part, QPointF start, QPointF end, const SourceTool &tool);

void paint(QPainter &painter, const MaskPart &part, const SourceTool &tool, const CanvasTool::View &view);

} // namespace calotype::gradients
