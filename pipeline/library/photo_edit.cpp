#include "pipeline/library/photo_edit.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/preset.h"

#include <QFile>

namespace calotype {

PhotoEdit PhotoEdit::of(const SourcePointer &whole, const std::optional<History> &history)
{
    if (whole->overview->noise.valid())
        whole->overview->noise.wait(); // Until then it holds on to the samples.
    return {*whole, history ? *history : camera_presets::startFor(*whole)};
}

PhotoEdit PhotoEdit::of(const QString &path, const std::optional<History> &history)
{
    if (!history)
        return of(decode(path), history);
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
