#include "tests/support/bare_tiff.h"

#include <QtEndian>

#include <tiff.h>

namespace calotype::test {
namespace {

template <typename Number>
QByteArray bytesOf(Number number)
{
    QByteArray bytes(sizeof(Number), 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

} // namespace

QByteArray bareTiff(TiffTags tags, const QByteArray &strip)
{
    constexpr quint32 headerBytes = 8;
    tags.try_emplace(TIFFTAG_STRIPOFFSETS, TiffNumbers{headerBytes});
    tags.try_emplace(TIFFTAG_STRIPBYTECOUNTS, TiffNumbers{quint32(strip.size())});
    QByteArray data = strip;
    QByteArray directory = bytesOf(quint16(tags.size()));
    for (const auto &[tag, value] : tags) {
        const auto *numbers = std::get_if<TiffNumbers>(&value);
        QByteArray bytes = numbers ? QByteArray() : std::get<QByteArray>(value);
        for (const quint32 number : numbers ? *numbers : TiffNumbers())
            bytes += bytesOf(number);
        directory += bytesOf(tag) + bytesOf<quint16>(numbers ? TIFF_LONG : TIFF_ASCII) +
                     bytesOf(quint32(numbers ? numbers->size() : bytes.size()));
        if (bytes.size() <= 4) {
            directory += bytes.leftJustified(4, 0);
        } else {
            directory += bytesOf(quint32(headerBytes + data.size()));
            data += bytes + QByteArray(2 - bytes.size() % 2, 0);
        }
    }
    return QByteArray("II*\0", 4) + bytesOf(quint32(headerBytes + data.size())) + data + directory + bytesOf(0U);
}

} // namespace calotype::test
