#include "pipeline/sidecar/sidecar.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/history_xmp.h"
#include "pipeline/sidecar/sidecar_extras.h"

#include <QFileInfo>

namespace calotype {
namespace {

template <typename Work>
auto reading(const QString &path, const Work &work)
{
    return withErrorContext(Text::tr("%1: cannot read the edit").arg(path), work, Error::Kind::Failure);
}

History required(std::optional<History> history, const QString &path)
{
    if (history)
        return *std::move(history);
    throw Error(QFileInfo::exists(path) ? Text::tr("%1: there is no Calotype edit in this file").arg(path)
                                        : Text::tr("%1: there is no such file").arg(path));
}

} // namespace

QString sidecarPath(const QString &photo)
{
    return photo + ".xmp";
}

std::optional<History> readSidecar(const QString &path, MovedFiles moved)
{
    return reading(path,
                   [&] { return editsIn(readXmpFile(path), moved == MovedFiles::Follow ? path : QString()).history; });
}

History readEditFile(const QString &path, MovedFiles moved)
{
    return required(readSidecar(path, moved), path);
}

History readEditFile(const QString &path, const std::function<void(const XmpPacket &, const History &)> &readExtras)
{
    const auto read = [&] {
        const XmpPacket packet = readXmpFile(path);
        std::optional<History> history = editsIn(packet, path).history;
        if (history)
            readExtras(packet, *history);
        return history;
    };
    return required(reading(path, read), path);
}

void writeSidecar(const QString &path, const History &history)
{
    writeSidecar(path, history, [](XmpPacket &) {});
}

void writeSidecar(const QString &path, const History &history, const std::function<void(XmpPacket &)> &storeExtras)
{
    const auto write = [&] {
        XmpPacket packet = readXmpFile(path);
        Record record = editsIn(packet, path); // What cannot be read must not be replaced.
        record.history = history;
        storeEdits(packet, path, record);
        storeExtras(packet);
        writeXmpFile(path, packet);
    };
    withErrorContext(Text::tr("%1: cannot save the edit").arg(path), write, Error::Kind::Failure);
}

} // namespace calotype
