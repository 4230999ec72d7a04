#include "ui/looks/outline.h"

#include "pipeline/edit/preset.h"
#include "pipeline/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/raw_header.h"
#include "pipeline/text.h"

#include <QFile>

namespace calotype {

Outline Outline::of(const QString &path, const std::optional<History> &history)
{
    const auto source = std::make_shared<Source>();
    source->path = path;
    if (!history) {
        const SourcePointer whole = decode(path);
        source->sensor = whole->sensor;
        source->sceneReferred = whole->sceneReferred;
        return {source, History::startFor(*whole)};
    }
    if (!QFile::exists(path))
        throw Error(Text::tr("%1: there is no such file").arg(path));
    if (isRawLook(history->base()))
        source->sensor = readRawHeader(path);
    source->sceneReferred = isSceneLook(history->base());
    return {source, *history};
}

} // namespace calotype
