#include "tests/support/bare_dng.h"

#include "pipeline/colour/spaces.h"
#include "pipeline/core/error.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>
#include <QtEndian>

#include <jxl/encode_cxx.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace calotype::test {
namespace {

using Row = std::vector<quint32>;

QByteArray bytesOf(quint64 number, int count, bool isBigEndian = true)
{
    QByteArray bytes;
    for (int index = 0; index < count; ++index)
        bytes += char(number >> 8 * (isBigEndian ? count - 1 - index : index));
    return bytes;
}

quint32 floatBits(double value, int bits)
{
    const auto single = std::bit_cast<quint32>(float(value));
    const qfloat16 half{float(value)};
    if (bits == 24)
        return value == 0 ? 0 : (single >> 31 << 23) | (((single & 0x7fffffff) >> 7) - (64 << 16));
    return bits == 32 ? single : qFromUnaligned<quint16>(&half);
}

// With the most significant bit first. A JPEG follows each 0xff with a zero.
class BitWriter {
public:
    explicit BitWriter(bool isJpeg) : m_isJpeg(isJpeg) {}

    void put(quint32 value, int bits)
    {
        while (bits-- > 0) {
            m_pending = 2 * m_pending + (value >> bits & 1);
            if (m_pending > 0xff) {
                m_bytes += m_isJpeg && m_pending == 0x1ff ? QByteArray("\xff\0", 2) : QByteArray(1, char(m_pending));
                m_pending = 1;
            }
        }
    }

    QByteArray finished()
    {
        put(0, 7);
        return m_bytes;
    }

private:
    bool m_isJpeg;
    unsigned m_pending = 1; // Behind a leading 1.
    QByteArray m_bytes;
};

template <typename Numbers>
void toDifferences(Numbers &numbers, int stride)
{
    for (int index = int(numbers.size()) - 1; stride > 0 && index >= stride; --index)
        numbers[index] -= numbers[index - stride];
}

QByteArray plainRow(const BareDng &dng, Row row, int stored)
{
    const std::map<int, int> distances{{1, 0}, {2, 1}, {3, 1}, {34892, 2}, {34893, 4}, {34894, 2}, {34895, 4}};
    const int stride = stored * distances.at(dng.predictor);
    QByteArray bytes;
    if (dng.predictor == PREDICTOR_FLOATINGPOINT || dng.predictor >= 34894) {
        for (int shift = dng.bits - 8; shift >= 0; shift -= 8)
            for (const quint32 word : row)
                bytes += char(word >> shift);
        toDifferences(bytes, stride);
        return bytes;
    }
    toDifferences(row, stride);
    BitWriter packed(false);
    for (const quint32 word : row) {
        if (dng.isFloat || dng.bits == 16 || dng.bits == 32)
            bytes += bytesOf(word, dng.bits / 8, dng.isBigEndian);
        else
            packed.put(word, dng.bits);
    }
    return bytes + packed.finished();
}

// ITU-T T.81, annex H, in its plainest form: each size of a difference has a 5-bit code.
QByteArray losslessJpeg(const std::vector<Row> &rows, int components)
{
    QByteArray frame = '\x10' + bytesOf(rows.size(), 2) + bytesOf(rows[0].size() / components, 2) + char(components);
    QByteArray scan(1, char(components));
    for (int component = 0; component < components; ++component) {
        frame += bytesOf(component << 16 | 0x1100, 3);
        scan += bytesOf(component << 8, 2);
    }
    BitWriter codes(true);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const quint32 above = y > 0 ? rows[y - 1][x] : 0x8000;
            const int difference = qint16(rows[y][x] - (x >= components ? rows[y][x - components] : above));
            const int size = int(std::bit_width(unsigned(std::abs(difference))));
            codes.put(size, 5);
            codes.put(difference - int(difference < 0), size % 16);
        }
    }
    return QByteArray::fromHex(
               "ffd8 ffc4 0024 00 00000000110000000000000000000000 000102030405060708090a0b0c0d0e0f10 ffc3") +
           bytesOf(frame.size() + 2, 2) + frame + "\xff\xda" + bytesOf(scan.size() + 5, 2) + scan +
           bytesOf(0x10000, 3) + codes.finished() + "\xff\xd9";
}

QByteArray jpegXlOf(const BareDng &dng, const std::vector<Row> &rows, int stored)
{
    std::vector<float> values;
    for (const Row &row : rows) {
        for (const quint32 word : row) {
            const auto half = quint16(word);
            values.push_back(dng.isFloat ? float(qFromUnaligned<qfloat16>(&half))
                                         : float(word) / float((1 << dng.bits) - 1));
        }
    }
    const JxlEncoderPtr encoder = JxlEncoderMake(nullptr);
    JxlBasicInfo info{};
    JxlEncoderInitBasicInfo(&info);
    info.xsize = quint32(rows[0].size() / stored);
    info.ysize = quint32(rows.size());
    info.num_color_channels = stored;
    info.bits_per_sample = dng.bits;
    info.exponent_bits_per_sample = dng.isFloat ? 5 : 0;
    info.uses_original_profile = JXL_TRUE;
    JxlEncoderSetCodestreamLevel(encoder.get(), 10);
    JxlEncoderSetBasicInfo(encoder.get(), &info);
    JxlColorEncoding colour{};
    JxlColorEncodingSetToLinearSRGB(&colour, stored == 1);
    JxlEncoderSetColorEncoding(encoder.get(), &colour);
    JxlEncoderFrameSettings *settings = JxlEncoderFrameSettingsCreate(encoder.get(), nullptr);
    JxlEncoderSetFrameLossless(settings, JXL_TRUE);
    JxlEncoderFrameSettingsSetOption(settings, JXL_ENC_FRAME_SETTING_EFFORT, 2);
    const JxlPixelFormat format{quint32(stored), JXL_TYPE_FLOAT, JXL_NATIVE_ENDIAN, 0};
    JxlEncoderAddImageFrame(settings, &format, values.data(), values.size() * sizeof(float));
    JxlEncoderCloseInput(encoder.get());
    QByteArray bytes(qsizetype(values.size()) * 8 + 4096, 0);
    auto *next = reinterpret_cast<std::uint8_t *>(bytes.data());
    std::size_t left = bytes.size();
    if (JxlEncoderProcessOutput(encoder.get(), &next, &left) != JXL_ENC_SUCCESS)
        throw Error("cannot encode a tile");
    return bytes.chopped(qsizetype(left));
}

// Where each stored row or column lies on the sensor.
std::vector<int> placesOf(int length, int fields)
{
    std::vector<int> places;
    for (int field = 0; field < fields; ++field)
        for (int place = field; place < length; place += fields)
            places.push_back(place);
    return places;
}

QByteArray tileOf(const BareDng &dng, const BareDng::Samples &valueAt, const QRect &rect, int plane)
{
    const std::vector<int> across = placesOf(dng.size.width(), dng.columnFields);
    const std::vector<int> down = placesOf(dng.size.height(), dng.rowFields);
    const int stored = dng.isPlanar ? 1 : dng.samples;
    std::vector<Row> rows;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        Row &row = rows.emplace_back();
        for (int index = rect.left() * stored; index < (rect.right() + 1) * stored; ++index) {
            const bool isInside = QRect({}, dng.size).contains(index / stored, y);
            const double value = isInside ? valueAt(across[index / stored], down[y], plane + index % stored) : 0;
            row.push_back(dng.isFloat ? floatBits(value, dng.bits) : quint32(std::llround(value)));
        }
    }
    if (dng.compression == COMPRESSION_JPEG)
        return losslessJpeg(rows, dng.jpegComponents > 0 ? dng.jpegComponents : stored);
    if (dng.compression == BareDng::jpegXl)
        return jpegXlOf(dng, rows, stored);
    QByteArray bytes;
    for (const Row &row : rows)
        bytes += plainRow(dng, row, stored);
    return dng.compression == COMPRESSION_ADOBE_DEFLATE ? qCompress(bytes).sliced(4) : bytes;
}

QByteArrayList tilesOf(const BareDng &dng, const BareDng::Samples &valueAt)
{
    const QSize block = dng.tile.value_or(QSize(dng.size.width(), dng.rowsPerStrip));
    QByteArrayList tiles;
    for (int plane = 0; plane < (dng.isPlanar ? dng.samples : 1); ++plane)
        for (int y = 0; y < dng.size.height(); y += block.height())
            for (int x = 0; x < dng.size.width(); x += block.width())
                tiles += tileOf(dng, valueAt,
                                dng.tile ? QRect({x, y}, block) : QRect({x, y}, block) & QRect({}, dng.size), plane);
    return tiles;
}

std::map<int, BareDng::Tag> tagsOf(const BareDng &dng)
{
    std::map<int, BareDng::Tag> tags = dng.tags;
    const auto add = [&tags](int tag, TIFFDataType type, const auto &numbers) {
        tags.try_emplace(tag, BareDng::Tag{type, {std::begin(numbers), std::end(numbers)}});
    };
    const auto addOne = [&](int tag, int number) {
        add(tag, number > 0xffff ? TIFF_LONG : TIFF_SHORT, std::array{number});
    };
    add(TIFFTAG_SUBFILETYPE, TIFF_LONG, std::array{0});
    add(TIFFTAG_DNGVERSION, TIFF_BYTE, std::array{1, 7, 0, 0});
    add(TIFFTAG_MAKE, TIFF_ASCII, "Synthetic");
    add(TIFFTAG_MODEL, TIFF_ASCII, "Bare");
    addOne(TIFFTAG_IMAGEWIDTH, dng.size.width());
    addOne(TIFFTAG_IMAGELENGTH, dng.size.height());
    addOne(TIFFTAG_COMPRESSION, dng.compression);
    addOne(TIFFTAG_PHOTOMETRIC, dng.pattern.isEmpty() ? 34892 : PHOTOMETRIC_CFA);
    addOne(TIFFTAG_SAMPLESPERPIXEL, dng.samples);
    addOne(TIFFTAG_PLANARCONFIG, dng.isPlanar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    add(TIFFTAG_BITSPERSAMPLE, TIFF_SHORT, std::vector<int>(dng.samples, dng.bits));
    add(TIFFTAG_SAMPLEFORMAT, TIFF_SHORT,
        std::vector<int>(dng.samples, dng.isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT));
    addOne(50975, dng.rowFields);
    addOne(52547, dng.columnFields);
    if (dng.predictor != PREDICTOR_NONE)
        addOne(TIFFTAG_PREDICTOR, dng.predictor);
    if (dng.tile) {
        addOne(TIFFTAG_TILEWIDTH, dng.tile->width());
        addOne(TIFFTAG_TILELENGTH, dng.tile->height());
    } else {
        addOne(TIFFTAG_ROWSPERSTRIP, std::min(dng.rowsPerStrip, dng.size.height()));
    }
    if (!dng.pattern.isEmpty()) {
        std::vector<int> colours;
        for (const char letter : dng.pattern)
            colours.push_back(int(QByteArray("RGB").indexOf(letter)));
        add(TIFFTAG_CFAREPEATPATTERNDIM, TIFF_SHORT, std::vector<double>(2, std::sqrt(colours.size())));
        add(TIFFTAG_CFAPATTERN, TIFF_BYTE, colours);
    }
    if (!dng.pattern.isEmpty() || dng.samples >= 3) {
        add(TIFFTAG_COLORMATRIX1, TIFF_SRATIONAL, rgbToXyz(srgbPrimaries).inverted().floats());
        addOne(TIFFTAG_CALIBRATIONILLUMINANT1, 21);
        add(TIFFTAG_ASSHOTNEUTRAL, TIFF_RATIONAL, std::array{1, 1, 1});
    }
    for (const auto &[tag, blob] : dng.blobs)
        add(tag, TIFF_UNDEFINED, blob);
    return tags;
}

QByteArray valuesOf(const BareDng::Tag &tag, bool isBigEndian)
{
    constexpr int denominator = 100'000;
    QByteArray bytes;
    for (const double number : tag.numbers) {
        if (tag.type == TIFF_RATIONAL || tag.type == TIFF_SRATIONAL)
            bytes += bytesOf(std::llround(number * denominator), 4, isBigEndian) + bytesOf(denominator, 4, isBigEndian);
        else if (tag.type == TIFF_FLOAT)
            bytes += bytesOf(floatBits(number, 32), 4, isBigEndian);
        else
            bytes += bytesOf(std::llround(number), tag.type == TIFF_LONG ? 4 : (tag.type == TIFF_SHORT ? 2 : 1),
                             isBigEndian);
    }
    return bytes;
}

QByteArray headerOf(const std::map<int, BareDng::Tag> &tags, bool isBigEndian)
{
    const auto number = [isBigEndian](quint64 value, int count) { return bytesOf(value, count, isBigEndian); };
    QByteArray directory = (isBigEndian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(tags.size(), 2);
    const quint64 end = directory.size() + 12 * tags.size() + 4;
    QByteArray data;
    for (const auto &[code, tag] : tags) {
        const QByteArray values = valuesOf(tag, isBigEndian);
        directory += number(code, 2) + number(tag.type, 2) + number(tag.numbers.size(), 4);
        directory += values.size() <= 4 ? values.leftJustified(4, 0) : number(end + data.size(), 4);
        if (values.size() > 4)
            data += values + QByteArray(values.size() % 2, 0);
    }
    return directory + number(0, 4) + data;
}

} // namespace

QByteArray BareDng::bytes(const Samples &valueAt) const
{
    const QByteArrayList tiles = tilesOf(*this, valueAt);
    std::map<int, Tag> all = tagsOf(*this);
    Tag &offsets =
        all[tile ? TIFFTAG_TILEOFFSETS : TIFFTAG_STRIPOFFSETS] = {TIFF_LONG, std::vector<double>(tiles.size())};
    Tag &lengths = all[tile ? TIFFTAG_TILEBYTECOUNTS : TIFFTAG_STRIPBYTECOUNTS] = offsets;
    auto offset = double(headerOf(all, isBigEndian).size());
    for (int index = 0; index < tiles.size(); ++index) {
        offsets.numbers[index] = offset;
        offset += lengths.numbers[index] = double(tiles[index].size());
    }
    return headerOf(all, isBigEndian) + tiles.join();
}

QByteArray words(const std::vector<quint32> &numbers)
{
    QByteArray bytes;
    for (const quint32 number : numbers)
        bytes += bytesOf(number, 4);
    return bytes;
}

QByteArray floats(const std::vector<double> &numbers)
{
    QByteArray bytes;
    for (const double number : numbers)
        bytes += bytesOf(floatBits(number, 32), 4);
    return bytes;
}

QByteArray doubles(const std::vector<double> &numbers)
{
    QByteArray bytes;
    for (const double number : numbers)
        bytes += bytesOf(std::bit_cast<quint64>(number), 8);
    return bytes;
}

QByteArray opcodeArea(const QRect &rect, int plane, int planes, QSize pitch)
{
    const std::array numbers{rect.top(), rect.left(), rect.bottom() + 1, rect.right() + 1,
                             plane,      planes,      pitch.height(),    pitch.width()};
    return words({numbers.begin(), numbers.end()});
}

QByteArray opcode(quint32 id, const QByteArray &parameters, bool isOptional)
{
    return words({id, 0x01030000, quint32(isOptional), quint32(parameters.size())}) + parameters;
}

QByteArray gainTableTag(QSize points, int levels, const std::vector<double> &gains,
                        std::optional<SecondGainTable> second, bool isBigEndian)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(isBigEndian ? QDataStream::BigEndian : QDataStream::LittleEndian);
    out << points.height() << points.width() << 1.0 / (points.height() - 1) << 1.0 / (points.width() - 1) << 0.0 << 0.0
        << levels;
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << 1 / 3.0 << 1 / 3.0 << 1 / 3.0 << 0.0 << 0.0;
    if (second)
        out << second->type << second->gamma << 1.0 << 5.0;
    const int type = second.value_or(SecondGainTable()).type;
    for (const double gain : gains) {
        if (type == 0)
            out << quint8(std::lround((gain - 1) / 4 * 255));
        else if (type < 3)
            out << quint16(type == 1 ? std::lround((gain - 1) / 4 * 65535) : floatBits(gain, 16));
        else
            out << gain;
    }
    return bytes;
}

} // namespace calotype::test
