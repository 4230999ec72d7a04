#include "ui/tools/crop/crop_edits.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/crop/ratio.h"
#include "ui/tools/values.h"

#include <numeric>

namespace calotype {
namespace {

CropEdits::Values numbers(const std::map<QString, double> &wanted)
{
    return storable(CropEdits::instance(), wanted);
}

// As it is rendered.
crop::Choices choicesIn(const Document &document)
{
    const Settings settings = document.settings(CropEdits::instance());
    return crop::choicesOf(isFromNewerVersion(settings) ? document.defaults(settings.instance) : settings);
}

QString transposed(const QString &ratio)
{
    const std::optional<QSizeF> sides = crop::sidesOf(ratio);
    return sides ? crop::ratioOf(sides->transposed()) : ratio;
}

} // namespace

CropEdits::CropEdits(const Document &document)
    : m_choices(choicesIn(document)), m_input(document.source()->size()), m_framing(m_choices, m_input)
{
}

CropEdits::Values CropEdits::placed(const QRectF &rect) const
{
    const QSizeF percent = m_framing.turnedSize() / 100;
    return numbers({{"x", rect.center().x() / percent.width()},
                    {"y", rect.center().y() / percent.height()},
                    {"width", rect.width() / percent.width()},
                    {"height", rect.height() / percent.height()}});
}

// Perspective bends directions, so the angle is found by correcting what is left of the slant a few times.
CropEdits::Values CropEdits::levelled(const QLineF &line) const
{
    const QLineF inInput(m_framing.toInput(line.p1()), m_framing.toInput(line.p2()));
    crop::Choices choices = m_choices;
    for (int pass = 0; pass < 20; ++pass) {
        const crop::Framing framing(choices, m_input);
        const double slant = QLineF(framing.toPlane(inInput.p1()), framing.toPlane(inInput.p2())).angle();
        choices.angle += float(std::remainder(slant, 90));
    }
    return numbers({{"angle", choices.angle}});
}

// The new shape fills the picture as far as the old one did, so that trying ratios does not wear the crop down.
CropEdits::Values CropEdits::reshaped(const QString &ratio, QSizeF sides) const
{
    const QRectF old = m_framing.requested();
    const QSizeF picture = m_framing.turnedSize();
    const double fill = std::max(old.width() / picture.width(), old.height() / picture.height());
    Values values = placed(crop::centredOn(old.center(), sides.scaled(picture * fill, Qt::KeepAspectRatio)));
    values["ratio"] = ratio;
    return values;
}

CropEdits::Values CropEdits::withRatio(const QString &ratio) const
{
    const QSizeF unnamed = ratio == crop::originalRatio ? m_framing.turnedSize() : m_framing.requested().size();
    return reshaped(ratio, crop::sidesOf(ratio).value_or(unnamed));
}

CropEdits::Values CropEdits::swapped() const
{
    if (ratio() != crop::originalRatio)
        return reshaped(transposed(ratio()), m_framing.requested().size().transposed());
    const QSize sides = m_framing.turnedSize().toSize().transposed();
    return withRatio(crop::ratioOf(sides / std::gcd(sides.width(), sides.height())));
}

CropEdits::Values CropEdits::turned(bool clockwise) const
{
    const double sign = clockwise ? 1 : -1;
    Values values = numbers({{"turns", (m_choices.turns + (clockwise ? 1 : 3)) % 4},
                             {"horizontal", sign * m_choices.vertical},
                             {"vertical", -sign * m_choices.horizontal},
                             {"x", -sign * m_choices.y},
                             {"y", sign * m_choices.x},
                             {"width", m_choices.height},
                             {"height", m_choices.width}});
    values.insert({{"flip_horizontal", m_choices.flipVertical},
                   {"flip_vertical", m_choices.flipHorizontal},
                   {"ratio", transposed(ratio())}});
    return values;
}

CropEdits::Values CropEdits::flipped(Qt::Orientation direction) const
{
    Values values = numbers({{"angle", -m_choices.angle}});
    if (direction == Qt::Horizontal) {
        values.merge(numbers({{"horizontal", -m_choices.horizontal}, {"x", -m_choices.x}}));
        values["flip_horizontal"] = !m_choices.flipHorizontal;
    } else {
        values.merge(numbers({{"vertical", -m_choices.vertical}, {"y", -m_choices.y}}));
        values["flip_vertical"] = !m_choices.flipVertical;
    }
    return values;
}

} // namespace calotype
