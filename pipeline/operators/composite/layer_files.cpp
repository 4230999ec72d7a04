#include "pipeline/operators/composite/layer_files.h"

#include "pipeline/core/file_version.h"
#include "pipeline/io/decoder.h"

#include <algorithm>
#include <list>
#include <mutex>

namespace calotype {

SourcePointer decodeLayer(const QString &path)
{
    constexpr std::size_t mostFiles = 32;
    constexpr std::size_t mostBytes = std::size_t(1) << 30;
    static std::mutex mutex;
    static std::list<std::pair<Hash, SourcePointer>> recent; // Last used first.

    const Hash version = versionOfFile(path);
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find(recent, version, &std::pair<Hash, SourcePointer>::first);
    SourcePointer layer = found == recent.end() ? decode(path) : found->second;
    std::size_t files = 1;
    std::size_t bytes = 0;
    recent.remove_if([&](const auto &entry) {
        if (entry.second->path == layer->path)
            return true;
        bytes += entry.second->pixels.rowBytes() * entry.second->pixels.size().height();
        return ++files > mostFiles || bytes > mostBytes;
    });
    recent.emplace_front(version, layer);
    return layer;
}

} // namespace calotype
