#include "pipeline/operators/film/stock.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <numbers>

namespace calotype::film {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr Range densityRange{-10, 10};

QString readId(const JsonNode &field)
{
    // An id is also a file's name and a value on the command line.
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("\\w[\\w.+-]{0,99}"));
    const QString id = field.text();
    if (!pattern.match(id).hasMatch() || id == "auto" || id == "none")
        field.refuse(Text::tr("must be a name of letters, digits and underscores, other than auto and none"));
    return id;
}

Illuminant readIlluminant(const JsonNode &field)
{
    return static_cast<Illuminant>(field.choice({"D50", "D55", "T", "TH-KG3", "K75P"}));
}

Spectra readSpectra(const JsonNode &field, double whereNull, Range range)
{
    Spectra spectra{};
    const auto rows = field.items(bandCount);
    for (int band = 0; band < bandCount; ++band) {
        const auto row = rows[band].items(3);
        for (int channel = 0; channel < 3; ++channel)
            spectra[channel][band] = row[channel].numberOr(whereNull, range);
    }
    return spectra;
}

bool seesAll(const Spectra &sensitivities, const Spectrum &light)
{
    return std::ranges::min(response(sensitivities, light)) > 1e-6;
}

void readSensitivities(const JsonNode &data, Stock &stock)
{
    const JsonNode logarithms = data["log_sensitivity"];
    const Spectrum &light = lightOf(stock.balance);
    stock.sensitivities = readSpectra(logarithms, -infinity, anyFigure);
    for (Spectrum &sensitivity : stock.sensitivities)
        sensitivity = transmittance(scaled(sensitivity, -1));
    if (!seesAll(stock.sensitivities, light) || std::ranges::max(response(stock.sensitivities, light)) > 1e9)
        logarithms.refuse(Text::tr("gives a layer no sensitivity, or far too much"));

    // Upsampled spectra are least like real ones at the ends of the visible range, so the window leaves those out.
    const JsonNode window = data["hanatos2025_adaptation_window_params"];
    if (window.isEmpty() || stock.kind == StockKind::Paper)
        return;
    const auto terms = window.items(4);
    const auto edge = [&](double w, int term) {
        return std::erf((w - terms[term].number(anyFigure)) /
                        (terms[term + 1].number(anyFigure) * std::numbers::sqrt2));
    };
    if (terms[1].number(anyFigure) <= 0 || terms[3].number(anyFigure) <= 0)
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

void readDyes(const JsonNode &data, Stock &stock)
{
    stock.dyes = readSpectra(data["channel_density"], infinity, densityRange);
    const auto base = data["base_density"].items(bandCount);
    for (int band = 0; band < bandCount; ++band) {
        stock.base[band] = base[band].numberOr(infinity, densityRange);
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
ChannelCurves readAxis(const JsonNode &field)
{
    const auto samples = field.items(curveLength);
    const SampledCurve axis{samples.front().number({-30, 30}), samples.back().number({-30, 30}),
                            std::vector<double>(curveLength)};
    for (int index = 0; index < curveLength; ++index)
        if (axis.step() < 1e-4 || std::abs(samples[index].number(anyFigure) - axis.position(index)) > axis.step() / 4)
            field.refuse(Text::tr("must rise in equal steps"));
    return {axis, axis, axis};
}

void readSample(const JsonNode &row, int index, ChannelCurves &curves)
{
    const auto densities = row.items(3);
    for (int channel = 0; channel < 3; ++channel)
        curves[channel].values[index] = densities[channel].number(densityRange);
}

void readCurves(const JsonNode &data, Stock &stock)
{
    stock.curves = readAxis(data["log_exposure"]);
    stock.subLayers.fill(stock.curves);
    const auto rows = data["density_curves"].items(curveLength);
    for (int index = 0; index < curveLength; ++index)
        readSample(rows[index], index, stock.curves);
    for (const SampledCurve &curve : stock.curves)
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

void serialise(QDataStream &stream, const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) // In the order of their keys.
            serialise(stream << member.key(), member.value());
    } else if (value.isArray()) {
        for (const auto &item : value.toArray())
            serialise(stream, item);
    } else if (value.isDouble()) {
        stream << value.toDouble();
    } else {
        stream << value.toString();
    }
}

} // namespace

Spectrum Stock::light(const Vector3 &densities) const
{
    Spectrum total = base;
    for (int channel = 0; channel < 3; ++channel)
        for (int band = 0; band < bandCount; ++band)
            total[band] += densities[channel] * dyes[channel][band];
    return transmittance(total);
}

Spectra Stock::viewer() const
{
    const Spectrum &lamp = lightOf(viewing);
    return seenThrough(observer, scaled(lamp, 1 / response(observer[1], lamp)));
}

JsonNode readStockFile(const QString &path)
{
    constexpr qint64 mostMegabytes = 4; // Twenty times a measured profile.
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    const QByteArray bytes = file.read((mostMegabytes << 20) + 1);
    if (bytes.size() > mostMegabytes << 20)
        throw Error(Text::tr("over %1 MB, too large for a film profile").arg(mostMegabytes));
    return JsonNode::parse(bytes);
}

QString digestOf(const QJsonValue &value)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    serialise(stream, value);
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(8).toHex());
}

Stock readInfo(const JsonNode &info)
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
    if (!info["target_print"].isEmpty())
        stock.paper = readId(info["target_print"]);
    stock.balance = readIlluminant(info["reference_illuminant"]);
    stock.viewing = readIlluminant(info["viewing_illuminant"]);
    return stock;
}

Stock readProfile(const JsonNode &file)
{
    Stock stock = readInfo(file["info"]);
    const JsonNode data = file["data"];
    readSensitivities(data, stock);
    readDyes(data, stock);
    readCurves(data, stock);

    QJsonObject info = file["info"].object();
    info.remove("name"); // It changes no picture.
    stock.digest = digestOf(QJsonArray{info, data.value()});
    return stock;
}

} // namespace calotype::film
