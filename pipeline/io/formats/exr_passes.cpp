#include "pipeline/io/formats/exr_passes.h"

#include <QHash>

#include <algorithm>

namespace calotype {
namespace {

// A pass's channels are LAYER.NAME.LETTER, with or without the layer. The best names come first.
struct Pass {
    QStringList names;
    QList<QStringList> endings;
};

// `channels` are under their names in lower case.
QStringList find(const Pass &pass, const QHash<QString, QString> &channels, const QStringList &layers)
{
    for (const QString &layer : layers) {
        for (const QString &name : pass.names) {
            for (const QStringList &endings : pass.endings) {
                QStringList found;
                for (const QString &ending : endings)
                    if (const auto match = channels.find((layer + name + ending).toLower()); match != channels.end())
                        found += *match;
                if (found.size() == endings.size())
                    return found;
            }
        }
    }
    return QStringList(pass.endings.front().size());
}

// "ViewLayer." for "ViewLayer.Combined.R".
QString layerOf(const QString &channel)
{
    return channel.section('.', 0, -3, QString::SectionIncludeTrailingSep);
}

} // namespace

std::array<QString, Source::passChannels> findPasses(const QStringList &channels, const QString &picture)
{
    QStringList layers{layerOf(picture), {}};
    QHash<QString, QString> known;
    for (const QString &channel : channels) {
        layers += layerOf(channel);
        known.insert(channel.toLower(), channel);
    }
    layers.removeDuplicates();

    const QStringList rgb{".R", ".G", ".B"};
    const Pass albedo{{"Denoising Albedo", "albedo", "DiffCol", "Diffuse Color", "diffuse_albedo"}, {rgb}};
    const Pass normal{{"Denoising Normal", "normal", "N"}, {{".X", ".Y", ".Z"}, rgb}};
    const Pass depth{{"Denoising Depth", "depth", "Z"}, {{".Z"}, {""}, {".V"}, {".R"}, {".Y"}}};
    std::array<QString, Source::passChannels> passes;
    std::ranges::copy(find(albedo, known, layers) + find(normal, known, layers) + find(depth, known, layers),
                      passes.begin());
    return passes;
}

} // namespace calotype
