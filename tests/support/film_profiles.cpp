#include "tests/support/film_profiles.h"

#include "tests/support/plain_files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace calotype::test {
namespace {

QJsonArray listOf(int count, const std::function<QJsonValue(int)> &item)
{
    QJsonArray list;
    for (int index = 0; index < count; ++index)
        list.append(item(index));
    return list;
}

QJsonArray triplesOf(int count, const std::function<QJsonValue(int, int)> &item)
{
    return listOf(count, [&](int row) { return listOf(3, [&](int column) { return item(row, column); }); });
}

} // namespace

QJsonObject profileOf(const film::Stock &stock, const QString &id)
{
    const QJsonObject info{{"stock", id},
                           {"name", "Test film"},
                           {"type", "negative"},
                           {"stage", "filming"},
                           {"channel_model", "color"},
                           {"use", "still"},
                           {"antihalation", "strong"},
                           {"target_print", "natural_paper"},
                           {"reference_illuminant", "D55"},
                           {"viewing_illuminant", "D50"}};
    const auto logSensitivity = [&](int band, int channel) {
        const double value = stock.sensitivities[channel][band];
        return value > 1e-12 ? QJsonValue(std::log10(value)) : QJsonValue();
    };
    const auto subLayer = [&](int index, int layer) {
        return listOf(3, [&](int channel) { return stock.subLayers[layer][channel].values[index]; });
    };
    const int length = stock.curves[0].size();
    const QJsonObject data{
        {"log_sensitivity", triplesOf(film::bandCount, logSensitivity)},
        {"channel_density", triplesOf(film::bandCount, [&](int band, int dye) { return stock.dyes[dye][band]; })},
        {"base_density", listOf(film::bandCount, [&](int band) { return stock.base[band]; })},
        {"log_exposure", listOf(length, [&](int index) { return stock.curves[0].position(index); })},
        {"density_curves", triplesOf(length, [&](int index, int dye) { return stock.curves[dye].values[index]; })},
        {"density_curves_layers", triplesOf(length, subLayer)}};
    return {{"info", info}, {"data", data}};
}

QJsonObject withField(QJsonObject profile, const QString &field, const QJsonValue &value)
{
    const QString part = field.section('.', 0, 0);
    QJsonObject members = profile[part].toObject();
    members.insert(field.section('.', 1), value);
    profile[part] = members;
    return profile;
}

void putProfile(const QString &path, const QJsonObject &profile)
{
    putBytes(path, QJsonDocument(profile).toJson(QJsonDocument::Compact));
}

} // namespace calotype::test
