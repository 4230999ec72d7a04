#pragma once

#include "pipeline/io/hdr_gain_map.h"

// The three ways in which files say what a gain map's samples mean. The readers throw an error that gives the cause.
namespace calotype {

// Of a big-endian or little-endian structure. Reading past its end throws.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, bool isBigEndian = true) : m_bytes(bytes), m_isBigEndian(isBigEndian) {}

    quint32 number(qint64 place, int bytes) const;
    // The last four bytes of a TIFF directory's entry, as a number: the value or its place.
    std::optional<quint32> entry(qint64 directory, quint32 tag) const;

private:
    QByteArrayView m_bytes;
    bool m_isBigEndian;
};

void appendBigEndian(QByteArray &bytes, int length, std::initializer_list<quint32> numbers);

// ISO 21496-1's record. Returns whether the map applies to the base's own primaries.
bool readIsoGainMap(QByteArrayView record, HdrGainMap &map);
// Both writers take a map whose channels are coded alike.
QByteArray isoGainMapRecord(const HdrGainMap &map);

// Adobe's XMP, which Ultra HDR uses. Returns whether the packet has it.
bool readXmpGainMap(const QByteArray &packet, HdrGainMap &map);
QByteArray gainMapXmp(const HdrGainMap &map);
// The base's packet, which may be empty, with Ultra HDR's directory of the file's two pictures.
QByteArray withGainMapDirectory(const QByteArray &packet, qsizetype mapBytes);

// Apple's, from the first channel of 8-bit samples, their own XMP and the base's EXIF.
HdrGainMap appleGainMap(const Bitmap &samples, const QByteArray &packet, const QByteArray &exif);

} // namespace calotype
