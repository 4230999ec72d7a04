#include "pipeline/selection/patches.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstring>

namespace calotype::selection {
namespace {

constexpr int coarsePatches = 1024;
constexpr int finePatches = 3072;

Colour fourFrom(const Feature &feature, std::size_t index)
{
    Colour values;
    std::memcpy(&values, &feature[index], sizeof values);
    return values;
}

void normalise(Feature &feature)
{
    const float scale = 1 / std::sqrt(dot(feature, feature));
    for (float &value : feature)
        value *= scale;
}

Plane logOdds(const Grid<Feature> &features, const QJsonValue &head)
{
    const QJsonArray stored = head["weights"].toArray();
    Feature weights{};
    for (int index = 0; index < int(weights.size()); ++index)
        weights[index] = float(stored[index].toDouble());
    const auto bias = float(head["bias"].toDouble());
    return gridOf(features.size(), [&](int index) { return dot(features[index], weights) + bias; });
}

// For each patch, those near it and how alike they look.
using Links = std::vector<std::vector<std::pair<int, float>>>;

Links linksOf(const Grid<Feature> &features)
{
    Links links(features.values.size());
    for (int patch = 0; patch < features.count(); ++patch)
        features.around(patch, 4, [&](int other) {
            if (other != patch)
                links[patch].emplace_back(other, std::exp((dot(features[patch], features[other]) - 1) / 0.08F));
        });
    return links;
}

// Lets nearby patches that look alike share their evidence, so that an arm goes with its body.
Plane diffused(const Plane &odds, const Links &links)
{
    Plane shared = odds;
    for (int round = 0; round < 10; ++round)
        shared = gridOf(odds.size(), [&](int patch) {
            float total = 0.5F;
            float sum = total * odds[patch];
            for (const auto &[other, weight] : links[patch]) {
                sum += weight * shared[other];
                total += weight;
            }
            return sum / total;
        });
    return shared;
}

// The outermost patches often describe the frame and not what is in it, which would put background all round a body
// that the frame cuts off.
Plane carriedToFrame(const Plane &likelihood)
{
    if (std::min(likelihood.width, likelihood.height) < 3)
        return likelihood;
    return gridOf(likelihood.size(), [&](int patch) {
        const float inner = likelihood(std::clamp(patch % likelihood.width, 1, likelihood.width - 2),
                                       std::clamp(patch / likelihood.width, 1, likelihood.height - 2));
        return inner > 0.7F ? std::max(likelihood[patch], inner) : likelihood[patch];
    });
}

// What stands out is seldom all of a person or a building: not a bare shoulder, nor a far wing. So each of `things`
// that is mostly subject becomes wholly so. Passers-by and the houses behind are left as they are.
void addWholes(Plane &subject, const Plane &things)
{
    Plane wanted(things.size());
    for (const std::vector<int> &thing : connectedParts(things))
        if (std::ranges::count_if(thing, [&](int patch) { return subject[patch] > 0.5F; }) > 0.65 * thing.size())
            for (const int patch : thing)
                things.around(patch, 1, [&](int other) { wanted[other] = things[other]; });
    subject = gridOf(subject.size(), [&](int patch) { return std::max(subject[patch], wanted[patch]); });
}

} // namespace

float dot(const Feature &a, const Feature &b)
{
    Colour sum{};
    for (std::size_t index = 0; index < a.size(); index += 4)
        sum += fourFrom(a, index) * fourFrom(b, index);
    return sum[0] + sum[1] + sum[2] + sum[3];
}

void add(Feature &sum, const Feature &feature, float weight)
{
    for (std::size_t index = 0; index < sum.size(); ++index)
        sum[index] += feature[index] * weight;
}

QSize patchGrid(QSize picture, int count)
{
    const int rows =
        std::clamp(int(std::lround(std::sqrt(double(count) * picture.height() / picture.width()))), 1, count);
    return {int(std::lround(double(count) / rows)), rows};
}

Grid<Feature> describePatches(const Bitmap &picture, const Network &network, const std::stop_token &stop)
{
    const auto describe = [&](int count) {
        return network.features(resampled(picture, patchGrid(picture.size(), count) * Network::patchSize, stop), stop);
    };
    const Grid<Feature> coarse = describe(coarsePatches);
    Grid<Feature> fine = describe(finePatches);
    for (std::size_t channel = 0; channel < Feature().size(); ++channel) {
        const Plane plane =
            enlarged(gridOf(coarse.size(), [&](int index) { return coarse[index][channel]; }), fine.size());
        for (int index = 0; index < fine.count(); ++index)
            fine[index][channel] += 0.5F * plane[index];
    }
    std::ranges::for_each(fine.values, normalise);
    return fine;
}

Classes classify(const Grid<Feature> &features)
{
    QFile file(":/selection/heads.json");
    const QJsonObject heads =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    const auto likelihood = [](const Plane &odds, float lean = 0) {
        return gridOf(odds.size(), [&](int patch) { return logistic(odds[patch] + lean); });
    };
    const Links links = linksOf(features);
    const auto thing = [&](const QString &name, float lean) {
        return likelihood(diffused(logOdds(features, heads[name]), links), lean);
    };
    // A subject leans towards more, as a lost arm is worse than some background, which snapping mostly takes off.
    Plane subject = thing("subject", 0.6F);
    const Plane person = thing("person", 0);
    addWholes(subject, person);
    addWholes(subject, thing("building", -1));
    return {.sky = likelihood(logOdds(features, heads["sky"])),
            .foliage = likelihood(logOdds(features, heads["foliage"])),
            .subject = carriedToFrame(subject),
            .person = person,
            .face = likelihood(logOdds(features, heads["face"]), 0.3F)};
}

} // namespace calotype::selection
