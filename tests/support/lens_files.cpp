#include "tests/support/lens_files.h"

#include <QDataStream>
#include <QtEndian>

#include <exiv2/exiv2.hpp>
#include <tiff.h>

#include <cmath>

namespace calotype::test {
namespace {

struct Field {
    quint16 type;
    qsizetype count;
    QByteArray bytes;
};
using Directory = std::map<quint16, Field>;

template <typename Number>
QByteArray bytesOf(Number number)
{
    QByteArray bytes(sizeof(Number), 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

Field fieldOf(TIFFDataType type, const Numbers &numbers)
{
    constexpr qint32 denominator = 1'000'000;
    QByteArray bytes;
    for (const double number : numbers) {
        if (type == TIFF_SRATIONAL)
            bytes += bytesOf(qint32(std::lround(number * denominator))) + bytesOf(denominator);
        else if (type == TIFF_FLOAT)
            bytes += bytesOf(float(number));
        else
            bytes += type == TIFF_SHORT || type == TIFF_SSHORT ? bytesOf(qint16(int(number))) : bytesOf(qint32(number));
    }
    return {quint16(type), qsizetype(numbers.size()), bytes};
}

Field textField(const QByteArray &text)
{
    return {TIFF_ASCII, text.size() + 1, text + '\0'};
}

// Returns where it begins.
quint32 append(QByteArray &file, const Directory &directory)
{
    QByteArray entries = bytesOf(quint16(directory.size()));
    for (const auto &[tag, field] : directory) {
        entries += bytesOf(tag) + bytesOf(field.type) + bytesOf(quint32(field.count));
        entries += field.bytes.size() <= 4 ? field.bytes.leftJustified(4, 0) : bytesOf(quint32(file.size()));
        file += field.bytes + QByteArray(field.bytes.size() % 2, 0);
    }
    const auto start = quint32(file.size());
    file += entries + bytesOf(0U);
    return start;
}

// `start` is the header, and whatever is to follow it.
QByteArray tiffFile(QByteArray start, Directory first, quint16 link = 0, const Directory &second = {})
{
    if (link != 0)
        first[link] = fieldOf(TIFF_LONG, {double(append(start, second))});
    const quint32 offset = append(start, first);
    return start.replace(4, 4, bytesOf(offset));
}

QByteArray header(char magic)
{
    return ("II" + QByteArray(1, magic)).leftJustified(8, 0);
}

} // namespace

QByteArray sonyFile(const LensTagList &tags, QSize size, const GreyScene &scene)
{
    QByteArray samples;
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            samples += bytesOf(quint16(512 + scene(x, y) * 15000));
    Directory raw{{TIFFTAG_SUBFILETYPE, fieldOf(TIFF_LONG, {0})},
                  {TIFFTAG_IMAGEWIDTH, fieldOf(TIFF_SHORT, {double(size.width())})},
                  {TIFFTAG_IMAGELENGTH, fieldOf(TIFF_SHORT, {double(size.height())})},
                  {TIFFTAG_BITSPERSAMPLE, fieldOf(TIFF_SHORT, {14})},
                  {TIFFTAG_COMPRESSION, fieldOf(TIFF_SHORT, {COMPRESSION_NONE})},
                  {TIFFTAG_PHOTOMETRIC, fieldOf(TIFF_SHORT, {PHOTOMETRIC_CFA})},
                  {TIFFTAG_STRIPOFFSETS, fieldOf(TIFF_LONG, {8})},
                  {TIFFTAG_SAMPLESPERPIXEL, fieldOf(TIFF_SHORT, {1})},
                  {TIFFTAG_STRIPBYTECOUNTS, fieldOf(TIFF_LONG, {double(samples.size())})},
                  {TIFFTAG_CFAREPEATPATTERNDIM, fieldOf(TIFF_SHORT, {2, 2})},
                  {TIFFTAG_CFAPATTERN, {TIFF_BYTE, 4, QByteArray("\0\1\1\2", 4)}}};
    for (const auto &[tag, numbers] : tags)
        raw[tag] = fieldOf(TIFF_SSHORT, numbers);
    return tiffFile(header('*') + samples, {{TIFFTAG_MAKE, textField("SONY")}, {TIFFTAG_MODEL, textField("ILCE-7M3")}},
                    TIFFTAG_SUBIFD, raw);
}

// A header that says where a JPEG preview and a TIFF structure are.
QByteArray fujifilmFile(const LensTagList &tags, quint16 cropMode)
{
    const auto preview = Exiv2::ImageFactory::create(Exiv2::ImageType::jpeg);
    preview->exifData()["Exif.Image.Make"] = "FUJIFILM";
    preview->exifData()["Exif.Fujifilm.0x104d"] = cropMode;
    preview->writeMetadata();
    const QByteArray jpeg(reinterpret_cast<const char *>(preview->io().mmap()), qsizetype(preview->io().size()));

    Directory raw;
    for (const auto &[tag, numbers] : tags)
        raw[tag] = fieldOf(TIFF_SRATIONAL, numbers);
    const QByteArray tiff = tiffFile(header('*'), {}, 0xf000, raw);

    constexpr quint32 headerBytes = 148;
    QByteArray places;
    QDataStream(&places, QIODevice::WriteOnly)
        << headerBytes << quint32(jpeg.size()) << 0 << 0 << quint32(headerBytes + jpeg.size()) << quint32(tiff.size());
    return (QByteArray("FUJIFILMCCD-RAW 0201").leftJustified(84, 0) + places).leftJustified(headerBytes, 0) + jpeg +
           tiff;
}

// The maker's note has a directory right after its header, and counts its offsets from its own start.
QByteArray olympusFile(const LensTagList &tags, bool isOmSystem)
{
    const QByteArray mark = isOmSystem ? QByteArray("OM SYSTEM\0\0\0II\4\0", 16) : QByteArray("OLYMPUS\0II\3\0", 12);
    QByteArray note = mark + bytesOf<quint16>(1) + bytesOf<quint16>(0x2040) + bytesOf<quint16>(TIFF_IFD) + bytesOf(1U);
    const qsizetype link = note.size();
    note += QByteArray(8, 0);
    Directory processing;
    for (const auto &[tag, numbers] : tags)
        processing[tag] = fieldOf(TIFF_FLOAT, numbers);
    const quint32 offset = append(note, processing);
    note.replace(link, 4, bytesOf(offset));
    return tiffFile(QByteArray("IIRO").leftJustified(8, 0),
                    {{TIFFTAG_MAKE, textField(isOmSystem ? "OM Digital Solutions" : "OLYMPUS CORPORATION")}},
                    TIFFTAG_EXIFIFD, {{EXIFTAG_MAKERNOTE, {TIFF_UNDEFINED, note.size(), note}}});
}

QByteArray panasonicFile(const Numbers &words)
{
    const QByteArray bytes = fieldOf(TIFF_SSHORT, words).bytes;
    return tiffFile(header('U').leftJustified(24, 0),
                    {{TIFFTAG_MAKE, textField("Panasonic")}, {0x0119, {TIFF_UNDEFINED, bytes.size(), bytes}}});
}

QByteArray warpOpcode(quint32 id, bool isOptional, quint32 planes, const Numbers &numbers, bool isReciprocal)
{
    constexpr quint32 warpRectilinear2 = 14;
    QByteArray parameters;
    QDataStream out(&parameters, QIODevice::WriteOnly);
    out << planes;
    for (const double number : numbers)
        out << number;
    if (id == warpRectilinear2)
        out << quint32(isReciprocal);
    QByteArray opcode;
    QDataStream(&opcode, QIODevice::WriteOnly) << id << 0x01030000 << quint32(isOptional) << parameters;
    return opcode;
}

} // namespace calotype::test
