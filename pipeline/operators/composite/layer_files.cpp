#include "pipeline/operators/composite/layer_files.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/file_version.h"
#include "pipeline/io/decoder.h"

namespace calotype {

SourcePointer decodeLayer(const QString &path)
{
    constexpr std::size_t mostFiles = 32;
    constexpr std::size_t mostBytes = std::size_t(1) << 30;
    static Cache<Source> layers(mostFiles, mostBytes, [](const Source &layer) {
        return layer.pixels.rowBytes() * layer.pixels.size().height();
    });
    return layers.get(versionOfFile(path), [&] {
        SourcePointer layer = decode(path);
        layers.removeIf([&](Hash, const Source &older) { return older.path == layer->path; });
        return layer;
    });
}

} // namespace calotype
