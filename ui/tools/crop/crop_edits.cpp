#include "ui/tools/crop/crop_edits.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/crop/framing.h"
#include "ui/tools/values.h"

#include <numeric>

namespace calotype {
namespace {

CropEdits::Values numbers(const std::map<QString, double> &wanted)
{
    return storable(CropEdits::instance(), wanted);
}

// The parameters as they are rendered.
crop::CropParameters choicesIn(const Document &document)
{
    const Settings settings = document.settings(CropEdits::instance());
    return crop::parametersOf(isFromNewerVersion(settings) ? document.defaults(settings.instance) : settings);
}

QString transposed(const QString &ratio)
{
    const std::optional<QSizeF> sides = crop::sidesOf(ratio);
    return sides ? crop::ratioOf(sides->transposed()) : ratio;
}

} // namespace

CropEdits::CropEdits(const Document &document)
    : m_parameters(choicesIn(document)), m_input(document.source()->size()), m_framing(m_parameters, m_input)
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
    crop::CropParameters parameters = m_parameters;
    for (int pass = 0; pass < 20; ++pass) {
        const crop::Framing framing(parameters, m_input);
        const double slant = QLineF(framing.toPlane(inInput.p1()), framing.toPlane(inInput.p2())).angle();
        parameters.angle += float(std::remainder(slant, 90));
    }
    return numbers({{"angle", parameters.angle}});
}

// The new shape fills the picture as far as the old one did, so that trying ratios does not shrink the crop.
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

} // namespace calotype
