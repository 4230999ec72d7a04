#include "pipeline/sidecar/sidecar.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/history_xmp.h"

#include <QFileInfo>

namespace calotype {

QString sidecarPath(const QString &photo)
{
    return photo + ".xmp";
}

std::optional<History> readSidecar(const QString &path, MovedFiles moved)
{
    return withErrorContext(
        Text::tr("%1: cannot read the edit").arg(path),
        [&] { return editsIn(readXmpFile(path), moved == MovedFiles::Follow ? path : QString()).history; },
        Error::Kind::Failure);
}

History readEditFile(const QString &path, MovedFiles moved)
{
    if (std::optional<History> history = readSidecar(path, moved))
        return *std::move(history);
    throw Error(QFileInfo::exists(path) ? Text::tr("%1: there is no Calotype edit in this file").arg(path)
                                        : Text::tr("%1: there is no such file").arg(path));
}

void writeSidecar(const QString &path, const History &history)
{
    const auto write = [&] {
        XmpPacket packet = readXmpFile(path);
        Record record = editsIn(packet, path); // What cannot be read must not be replaced.
        record.history = history;
        storeEdits(packet, path, record);
        writeXmpFile(path, packet);
    };
    withErrorContext(Text::tr("%1: cannot save the edit").arg(path), write, Error::Kind::Failure);
}

} // namespace calotype
