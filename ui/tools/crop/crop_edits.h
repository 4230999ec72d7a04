#pragma once

#include "pipeline/operators/crop/framing.h"

#include <QLineF>

namespace calotype {

class Document;

// A photo's crop as it is now, and the values that each of the user's commands would give it.
class CropEdits {
public:
    using Values = std::map<QString, Value>;

    static Instance instance() { return {"crop"}; }

    explicit CropEdits(const Document &document);

    const crop::Framing &framing() const { return m_framing; }
    const QString &ratio() const { return m_parameters.ratio; }

    // The rectangle and the line are on the plane.
    Values placed(const QRectF &rect) const;
    Values levelled(const QLineF &line) const; // Makes it horizontal or vertical, whichever is nearer.
    Values withRatio(const QString &ratio) const;
    Values swapped() const; // Between landscape and portrait.

private:
    Values reshaped(const QString &ratio, QSizeF sides) const;

    crop::CropParameters m_parameters;
    QSize m_input;
    crop::Framing m_framing;
};

} // namespace calotype
