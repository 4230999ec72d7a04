#include "pipeline/operators/film/profile.h"

#include "pipeline/core/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <numbers>

namespace calotype::film {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double mostDensity = 10;

QString readId(const Field &field)
{
    // An id is also a file's name and a value on the command line.
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("\\w[\\w.+-]{0,99}"));
    const QString id = field.text();
    if (!pattern.match(id).hasMatch() || id == "auto" || id == "none")
        field.refuse(Text::tr("must be a name of letters, digits and underscores, other than auto and none"));
    return id;
}

Illuminant readIlluminant(const Field &field)
{
    return static_cast<Illuminant>(field.choice({"D50", "D55", "T", "TH-KG3", "K75P"}));
}

Spectra readSpectra(const Field &field, double whereNull, double limit)
{
    Spectra spectra{};
    const auto rows = field.items(bandCount);
    for (int band = 0; band < bandCount; ++band) {
        const auto row = rows[band].items(3);
        for (int channel = 0; channel < 3; ++channel)
            spectra[channel][band] = row[channel].numberOr(whereNull, limit);
    }
    return spectra;
}

bool seesAll(const Spectra &sensitivities, const Spectrum &light)
{
    return std::ranges::min(response(sensitivities, light)) > 1e-6;
}

void readSensitivities(const Field &data, Stock &stock)
{
    const Field logarithms = data["log_sensitivity"];
    const Spectrum &light = lightOf(stock.balance);
    stock.sensitivities = readSpectra(logarithms, -infinity, 1000);
    for (Spectrum &sensitivity : stock.sensitivities)
        sensitivity = transmittance(scaled(sensitivity, -1));
    if (!seesAll(stock.sensitivities, light) || std::ranges::max(response(stock.sensitivities, light)) > 1e9)
        logarithms.refuse(Text::tr("gives a layer no sensitivity, or far too much"));

    // Upsampled spectra are least like real ones at the ends of the visible range, so the window leaves those out.
    const Field window = data["hanatos2025_adaptation_window_params"];
    if (window.isAbsent() || stock.kind == StockKind::Paper)
        return;
    const auto terms = window.items(4);
    const auto edge = [&](double w, int term) {
        return std::erf((w - terms[term].number()) / (terms[term + 1].number() * std::numbers::sqrt2));
    };
    if (terms[1].number() <= 0 || terms[3].number() <= 0)
        window.refuse(Text::tr("must have widths above 0"));
    const Spectra narrowed =
        seenThrough(stock.sensitivities, spectrumOf([&](double w) { return (1 + edge(w, 0)) * (1 - edge(w, 2)) / 4; }));
    if (!seesAll(narrowed, light))
        window.refuse(Text::tr("leaves a layer no sensitivity"));
    stock.sensitivities = perChannel([&](int channel) {
        return scaled(narrowed[channel],
                      response(stock.sensitivities[channel], light) / response(narrowed[channel], light));
    });
}

void readDyes(const Field &data, Stock &stock)
{
    stock.dyes = readSpectra(data["channel_density"], infinity, mostDensity);
    const auto base = data["base_density"].items(bandCount);
    for (int band = 0; band < bandCount; ++band) {
        stock.base[band] = base[band].numberOr(infinity, mostDensity);
        for (Spectrum &dye : stock.dyes)
            if (std::isinf(dye[band])) {
                dye[band] = 0;
                stock.base[band] = infinity;
            }
    }
    if (!seesAll(observer, stock.light({})))
        data["base_density"].refuse(Text::tr("with channel_density, lets no light through"));
}

// Three curves with their axis and no values yet.
Curves readAxis(const Field &field)
{
    const auto samples = field.items(curveLength);
    const Curve axis{samples.front().number(30), samples.back().number(30), std::vector<double>(curveLength)};
    for (int index = 0; index < curveLength; ++index)
        if (axis.step() < 1e-4 || std::abs(samples[index].number() - axis.position(index)) > axis.step() / 4)
            field.refuse(Text::tr("must rise in equal steps"));
    return {axis, axis, axis};
}

void readSample(const Field &row, int index, Curves &curves)
{
    const auto densities = row.items(3);
    for (int channel = 0; channel < 3; ++channel)
        curves[channel].values[index] = densities[channel].number(mostDensity);
}

void readCurves(const Field &data, Stock &stock)
{
    stock.curves = readAxis(data["log_exposure"]);
    stock.subLayers.fill(stock.curves);
    const auto rows = data["density_curves"].items(curveLength);
    for (int index = 0; index < curveLength; ++index)
        readSample(rows[index], index, stock.curves);
    for (const Curve &curve : stock.curves)
        if ((curve.values.back() - curve.values.front()) * (stock.positive ? -1 : 1) < 0.01)
            data["density_curves"].refuse(Text::tr("must rise for a negative and fall for a positive"));

    if (stock.kind == StockKind::Paper)
        return;
    const auto layers = data["density_curves_layers"].items(curveLength);
    for (int index = 0; index < curveLength; ++index) {
        const auto row = layers[index].items(3);
        for (int layer = 0; layer < 3; ++layer)
            readSample(row[layer], index, stock.subLayers[layer]);
    }
}

} // namespace

Stock readInfo(const Field &info)
{
    Stock stock;
    stock.id = readId(info["stock"]);
    stock.name = info["name"].text().simplified();
    stock.positive = info["type"].choice({"negative", "positive"}) == 1;
    if (info["stage"].choice({"filming", "printing"}) == 1)
        stock.kind = StockKind::Paper;
    else if (stock.positive)
        stock.kind = StockKind::Slide;
    stock.monochrome = info["channel_model"].choice({"color", "bw"}) == 1;
    stock.cine = info["use"].choice({"still", "cine"}) == 1;
    stock.antihalation = static_cast<Antihalation>(info["antihalation"].choice({"strong", "weak", "no"}));
    if (!info["target_print"].isAbsent())
        stock.paper = readId(info["target_print"]);
    stock.balance = readIlluminant(info["reference_illuminant"]);
    stock.viewing = readIlluminant(info["viewing_illuminant"]);
    return stock;
}

Stock readProfile(const Field &file)
{
    Stock stock = readInfo(file["info"]);
    const Field data = file["data"];
    readSensitivities(data, stock);
    readDyes(data, stock);
    readCurves(data, stock);

    QJsonObject info = file["info"].value().toObject();
    info.remove("name"); // It changes no picture.
    stock.digest = Field(QJsonArray{info, data.value()}).digest();
    return stock;
}

} // namespace calotype::film
