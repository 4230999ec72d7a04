// Fits resources/selection/heads.json: for each class, a logistic regression on the network's features.

#include "pipeline/core/error.h"
#include "pipeline/core/linear_system.h"
#include "pipeline/io/decoder.h"
#include "pipeline/selection/model_store.h"
#include "pipeline/selection/patches.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

#include <cstdio>
#include <map>
#include <random>

namespace calotype::selection {
namespace {

constexpr QSize gridSize{32, 32};
constexpr std::size_t featureSize = std::tuple_size_v<Feature>;

// By picture: 1 for the patches that show the class, -1 for those that do not, and 0 where that is not known.
using Labels = std::map<int, Plane>;
using Features = std::map<int, Grid<Feature>>;

struct Head {
    Feature weights{};
    float bias = 0;

    float logOdds(const Feature &feature) const { return dot(feature, weights) + bias; }
};

struct Example {
    const Feature *feature = nullptr;
    bool isClass = false;
    float weight = 0;
};

Plane boxed(const QStringList &boxes)
{
    Plane labels(gridSize, -1);
    for (const QString &box : boxes) {
        const auto side = [&](int index) { return box.mid(1).section(',', index, index).toDouble(); };
        const QRectF rect(QPointF(side(0), side(1)), QPointF(side(2), side(3)));
        for (int y = 0; y < labels.height; ++y)
            for (int x = 0; x < labels.width; ++x)
                if (rect.contains((x + 0.5) * 100 / labels.width, (y + 0.5) * 100 / labels.height))
                    labels(x, y) = float(QStringLiteral("-?+").indexOf(box[0]) - 1);
    }
    return labels;
}

std::map<QString, Labels> readLabels(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path + ": " + file.errorString());
    std::map<QString, Labels> classes;
    for (const QString &line : QString::fromUtf8(file.readAll()).split('\n')) {
        const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        if (words.size() < 3 || words[0] == "#")
            continue;
        if (words[1] == "all" || words[1] == "none")
            for (const QString &picture : words.mid(2))
                classes[words[0]][picture.toInt()] = Plane(gridSize, words[1] == "all" ? 1 : -1);
        else
            classes[words[0]][words[1].toInt()] = boxed(words.mid(2));
    }
    return classes;
}

// A large area counts for only a little more than a small one.
std::vector<Example> examplesOf(const Labels &labels, const Features &features)
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the fit must be repeatable.
    std::vector<Example> examples;
    for (const auto &[picture, plane] : labels)
        for (const float label : {1.0F, -1.0F}) {
            std::vector<int> patches;
            for (int patch = 0; patch < plane.count(); ++patch)
                if (plane[patch] == label)
                    patches.push_back(patch);
            std::ranges::shuffle(patches, random);
            patches.resize(std::min<std::size_t>(patches.size(), 160));
            for (const int patch : patches)
                examples.push_back({&features.at(picture)[patch], label > 0, 1 / std::sqrt(float(patches.size()))});
        }
    return examples;
}

// Newton's method, with a ridge.
Head fit(const std::vector<Example> &examples)
{
    double ridge = 0;
    for (const Example &example : examples)
        ridge += 4e-5 * example.weight;
    Head head;
    for (int round = 0; round < 7; ++round) {
        std::vector<Feature> curvature(featureSize + 1);
        std::vector<Equation> rows(featureSize + 1, Equation(featureSize + 2));
        for (const auto &[feature, isClass, weight] : examples) {
            const float chance = logistic(head.logOdds(*feature));
            for (std::size_t row = 0; row <= featureSize; ++row) {
                const float value = weight * (row < featureSize ? (*feature)[row] : 1);
                add(curvature[row], *feature, value * chance * (1 - chance));
                rows[row][featureSize] += value * chance * (1 - chance);
                rows[row][featureSize + 1] += value * (chance - float(isClass));
            }
        }
        for (std::size_t row = 0; row <= featureSize; ++row) {
            std::ranges::copy(curvature[row], std::begin(rows[row]));
            rows[row][row] += ridge;
            rows[row][featureSize + 1] += ridge * (row < featureSize ? head.weights[row] : head.bias);
        }
        solve(rows);
        for (std::size_t row = 0; row <= featureSize; ++row)
            (row < featureSize ? head.weights[row] : head.bias) -= float(rows[row][featureSize + 1]);
    }
    return head;
}

// Labels the unknown patches on which a first fit agrees with the likest labelled patches of their own picture.
Plane completed(const Plane &labels, const Grid<Feature> &features, const Head &head)
{
    return gridOf(gridSize, [&](int patch) {
        if (labels[patch] != 0)
            return labels[patch];
        std::array<float, 2> likest{};
        for (int other = 0; other < labels.count(); ++other)
            if (float &most = likest[labels[other] > 0 ? 1 : 0]; labels[other] != 0)
                most = std::max(most, dot(features[patch], features[other]));
        const float lean = likest[0] > 0 && likest[1] > 0 ? likest[1] - likest[0] : 0;
        const float logOdds = head.logOdds(features[patch]) + 10 * lean;
        return std::abs(logOdds) > 2 ? std::copysign(1.0F, logOdds) : 0;
    });
}

Head fitTwice(Labels labels, const Features &features)
{
    const Head first = fit(examplesOf(labels, features));
    for (auto &[picture, plane] : labels)
        plane = completed(plane, features.at(picture), first);
    return fit(examplesOf(labels, features));
}

// Fits without every fourth picture, and scores on those.
void printScore(const QString &name, const Labels &labels, const Features &features)
{
    std::array<Labels, 2> split;
    for (const auto &entry : labels)
        split[entry.first % 4 == 1 ? 1 : 0].insert(entry);
    const Head head = fitTwice(split[0], features);
    std::array<double, 2> taken{};
    std::array<double, 2> total{};
    for (const Example &example : examplesOf(split[1], features)) {
        taken[example.isClass ? 1 : 0] += head.logOdds(*example.feature) > 0 ? 1 : 0;
        ++total[example.isClass ? 1 : 0];
    }
    std::printf("%s: on %zu of %zu pictures, held out, it takes %.1f%% of its patches and %.1f%% of others\n",
                qPrintable(name), split[1].size(), labels.size(), 100 * taken[1] / total[1], 100 * taken[0] / total[0]);
}

void run(const QDir &pictures, const QString &labelsPath, const QString &outputPath)
{
    const auto network = Network::open(findModel(selectionModel()), {});
    const QStringList files = pictures.entryList(QDir::Files, QDir::Name);
    Features features;
    QJsonObject heads;
    for (const auto &[name, labels] : readLabels(labelsPath)) {
        for (const auto &[picture, plane] : labels) {
            if (features.contains(picture))
                continue;
            const Bitmap pixels = decode(pictures.filePath(files.value(picture)))->pixels;
            if (pixels.channels() != 3 || pixels.sample() != Sample::UInt8)
                throw Error(files.value(picture) + " is not 8-bit RGB");
            features[picture] = network->features(resampled(pixels, gridSize * Network::patchSize, {}), {});
        }
        printScore(name, labels, features);
        const Head head = fitTwice(labels, features);
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
        QJsonArray weights;
        std::ranges::transform(head.weights, std::back_inserter(weights), rounded);
        heads[name] = QJsonObject{{"bias", rounded(head.bias)}, {"weights", weights}};
    }
    QSaveFile file(outputPath);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(QJsonDocument(heads).toJson(QJsonDocument::Compact) + '\n') < 0 || !file.commit())
        throw Error(outputPath + ": " + file.errorString());
}

} // namespace
} // namespace calotype::selection

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString failure = calotype::failureOf([&] {
        if (arguments.size() != 4)
            calotype::refuse("Usage: selection_fit PICTURES labels.txt heads.json");
        calotype::selection::run(arguments[1], arguments[2], arguments[3]);
    });
    if (!failure.isEmpty())
        std::fprintf(stderr, "%s\n", qPrintable(failure));
    return failure.isEmpty() ? 0 : 1;
}
