#include "pipeline/library/photo_edit.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "pipeline/sidecar/preset.h"

#include <QFile>

namespace calotype {

PhotoEdit PhotoEdit::of(const QString &path, const std::optional<History> &history)
{
    if (!history) {
        const SourcePointer whole = decode(path);
        if (whole->overview->noise.valid())
            whole->overview->noise.wait(); // Until then it holds on to the samples.
        return {*whole, History::startFor(*whole)};
    }
    if (!QFile::exists(path))
        throw Error(Text::tr("%1: there is no such file").arg(path));
    SourceInfo source;
    source.path = path;
    if (isRawLook(history->base().all()))
        source.sensor = readRawHeader(path);
    source.sceneReferred = isSceneLook(history->base().all());
    return {source, *history};
}

} // namespace calotype
