#include "pipeline/operators/film/design.h"

#include "pipeline/core/text.h"
#include "pipeline/operators/film/numerics.h"
#include "pipeline/operators/film/spectrum.h"
#include "pipeline/operators/film/stock.h"

#include <QDir>
#include <QJsonObject>

#include <numbers>

namespace calotype::film {
namespace {

// Missing members are inherited from the design that `like` names.
QJsonObject readDesign(const QString &id)
{
    const QJsonObject own = readStockFile(":/film/" + id + ".json").object();
    QJsonObject design = own.contains("like") ? readDesign(own["like"].toString()) : QJsonObject();
    design.remove("successor");
    for (auto member = own.begin(); member != own.end(); ++member)
        design[member.key()] = member.value();
    design["stock"] = id;
    return design;
}

Vector3 readTriple(const JsonNode &field)
{
    const auto items = field.items(3);
    return perChannel([&](int index) { return items[index].number(anyFigure); });
}

// A sum of bell curves, each [height, peak, width below, width above] in nanometres.
Spectrum readLobes(const JsonNode &lobes)
{
    Spectrum sum{};
    for (const JsonNode &lobe : lobes.items()) {
        const auto terms = lobe.items(4);
        for (int band = 0; band < bandCount; ++band) {
            const double offset = wavelength(band) - terms[1].number(anyFigure);
            sum[band] += terms[0].number(anyFigure) *
                         std::exp(-0.5 * std::pow(offset / terms[offset < 0 ? 2 : 3].number(anyFigure), 2));
        }
    }
    return sum;
}

// A monochrome stock lists one layer, which stands for all three.
Spectra readLayers(const JsonNode &field)
{
    const auto layers = field.items();
    return perChannel([&](int channel) { return readLobes(layers[channel % layers.size()]); });
}

void readSpectra(const JsonNode &design, Stock &stock)
{
    stock.sensitivities = readLayers(design["sensitivities"]);
    if (stock.kind != StockKind::Paper) {
        const Spectrum grey = greyUnder(stock.balance);
        for (Spectrum &sensitivity : stock.sensitivities)
            sensitivity = scaled(sensitivity, 1 / response(sensitivity, grey));
    }
    stock.dyes = readLayers(design["dyes"]);
    stock.base.fill(design["base"].number(anyFigure));
    if (design["mask"].isEmpty())
        return;
    // The orange mask is coloured coupler, used up as dye forms, so that it cancels the dye's unwanted absorption.
    constexpr double couplerDensity = 2.6;
    const Spectra mask = readLayers(design["mask"]);
    for (int channel = 0; channel < 3; ++channel)
        for (int band = 0; band < bandCount; ++band) {
            stock.dyes[channel][band] -= mask[channel][band];
            stock.base[band] += couplerDensity * mask[channel][band];
        }
}

// Each sub-layer is [greatest density, log exposure at half of it, spread]: its grains' speeds are log-normal.
class Tone {
public:
    Tone(const JsonNode &design, const Stock &stock) : m_direction(stock.positive ? -1 : 1)
    {
        const auto layers = design["sub_layers"].items(3);
        m_layers = perChannel([&](int layer) { return readTriple(layers[layer]); });
        // Slides and papers are viewed directly, so their speed is set to reproduce middle grey.
        if (stock.kind != StockKind::Negative) {
            const double wanted = -std::log10(middleGrey) - stock.base[0];
            m_shift = bisect([&](double shift) { return total(shift) - wanted; }, -2, 2);
        }
    }

    double density(int layer, double logExposure) const
    {
        const auto [greatest, centre, spread] = m_layers[layer];
        return greatest * std::erfc(m_direction * (centre - m_shift - logExposure) / (spread * std::numbers::sqrt2)) /
               2;
    }

    double total(double at) const { return density(0, at) + density(1, at) + density(2, at); }

private:
    std::array<Vector3, 3> m_layers{};
    double m_direction;
    double m_shift = 0;
};

// How much of each dye, per unit of neutral density, looks equally dense to all three of `judges`.
ChannelCurves neutralAmounts(const Stock &stock, const Spectra &judges)
{
    constexpr int count = 21;
    const SampledCurve axis{0.02, 4.02, std::vector<double>(count)};
    ChannelCurves amounts{axis, axis, axis};
    const Vector3 clear = response(judges, stock.light({}));
    Vector3 shares{1, 1, 1};
    for (int index = 0; index < count; ++index) {
        const double wanted = axis.position(index);
        const auto excess = [&](const Vector3 &guess) {
            const Vector3 seen = response(judges, stock.light(scaled(guess, wanted)));
            return perChannel([&](int channel) { return std::log10(clear[channel] / seen[channel]) / wanted - 1; });
        };
        shares = stock.monochrome ? shares : newton(excess, shares, 0.3);
        for (int channel = 0; channel < 3; ++channel)
            amounts[channel].values[index] = shares[channel];
    }
    return amounts;
}

void drawCurves(const JsonNode &design, const Spectra &judges, Stock &stock)
{
    const Tone tone(design, stock);
    const ChannelCurves amounts = neutralAmounts(stock, judges);
    const Vector3 contrast = design["contrast"].isEmpty() ? Vector3{1, 1, 1} : readTriple(design["contrast"]);
    const Vector3 shadows = design["shadow_contrast"].isEmpty() ? contrast : readTriple(design["shadow_contrast"]);
    stock.curves.fill({-3, 4, std::vector<double>(curveLength)});
    stock.subLayers.fill(stock.curves);
    for (int channel = 0; channel < 3; ++channel)
        for (int index = 0; index < curveLength; ++index) {
            // One contrast gives way to the other within a stop of middle grey.
            const double position = stock.curves[channel].position(index);
            const double at = position * std::lerp(contrast[channel], shadows[channel], std::erfc(position / 0.3) / 2);
            const double amount = amounts[channel](tone.total(at));
            stock.curves[channel].values[index] = amount * tone.total(at);
            for (int layer = 0; layer < 3; ++layer)
                stock.subLayers[layer][channel].values[index] = amount * tone.density(layer, at);
        }
}

} // namespace

QStringList designIds()
{
    return QDir(":/film").entryList({"*.json"}).replaceInStrings(".json", "");
}

Stock expandDesign(const QString &id)
{
    QJsonObject figures = readDesign(id);
    const JsonNode design(figures);
    Stock stock = readInfo(design);
    stock.builtIn = true;
    stock.description = Text::tr(qUtf8Printable(design["description"].text()));
    if (!design["successor"].isEmpty()) {
        stock.successor = design["successor"].text();
        stock.name = Text::tr("%1 (old)").arg(stock.name);
    }
    stock.printExposure = design["print_exposure"].numberOr(0, anyFigure);
    stock.grainSize = design["grain"].numberOr(1, anyFigure);
    stock.inhibition = design["couplers"].numberOr(1, anyFigure);
    if (const JsonNode langmuir = design["langmuir"]; !langmuir.isEmpty())
        stock.saturation = {readTriple(langmuir["donor"]), readTriple(langmuir["receiver"])};
    readSpectra(design, stock);

    // A negative's greys are neutral to its paper, under the usual filters; any other stock's to the eye.
    Spectra judges = stock.viewer();
    if (!stock.paper.isEmpty()) {
        const JsonNode sensitivities = JsonNode(readDesign(stock.paper))["sensitivities"];
        judges = seenThrough(readLayers(sensitivities), filteredLamp({50, 50}));
        figures["paper_sensitivities"] = sensitivities.value();
    }
    drawCurves(design, judges, stock);

    for (const char *wording : {"name", "description", "like", "successor"})
        figures.remove(QLatin1String(wording));
    stock.digest = digestOf(figures);
    return stock;
}

} // namespace calotype::film
