#include "pipeline/io/formats/x3f_preview.h"

#include <QIODevice>
#include <QtEndian>

#include <algorithm>

namespace calotype {

// The file ends with the offset of a directory, whose entries each have an offset, a length and a type.
QByteArray x3fPreview(QIODevice &file)
{
    constexpr qint64 entryBytes = 12;
    constexpr qint64 imageHeaderBytes = 28;
    constexpr qint64 mostEntries = 64;
    constexpr qint64 mostBytes = 64 << 20;
    const auto bytesAt = [&file](qint64 offset, qint64 count) {
        return offset >= 0 && count > 0 && file.seek(offset) ? file.read(count) : QByteArray();
    };
    const auto numberAt = [&](qint64 offset) -> qint64 {
        return qFromLittleEndian<quint32>(bytesAt(offset, 4).leftJustified(4, 0).constData());
    };
    const qint64 directory = numberAt(file.size() - 4);
    if (bytesAt(directory, 4) != "SECd")
        return {};
    for (qint64 index = std::min(numberAt(directory + 8), mostEntries); index > 0; --index) {
        const qint64 entry = directory + index * entryBytes;
        const qint64 start = numberAt(entry) + imageHeaderBytes;
        if (bytesAt(entry + 8, 3) == "IMA" && bytesAt(start, 3) == "\xff\xd8\xff")
            return bytesAt(start, std::min(numberAt(entry + 4) - imageHeaderBytes, mostBytes));
    }
    return {};
}

} // namespace calotype
