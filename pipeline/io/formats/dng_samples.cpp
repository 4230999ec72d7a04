#include "pipeline/io/formats/dng_samples.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/jxl.h"
#include "pipeline/io/formats/lossless_jpeg.h"
#include "pipeline/io/formats/raw_file.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/formats/tiff_samples.h"
#include "pipeline/io/reading.h"

#include <QFloat16>
#include <QThread>
#include <QtEndian>

#include <jxl/decode_cxx.h>
#include <jxl/thread_parallel_runner_cxx.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <span>

namespace calotype {
namespace {

struct Tile {
    int index = 0;
    QRect area; // The part that is inside the picture.
    int plane = 0;
    QByteArrayView bytes;
};

Error misfit()
{
    return damaged(Text::tr("a tile does not fit its picture"));
}

// TIFF's Predictor tag, with the values that DNG 1.5 adds.
struct Predictor {
    int distance = 0; // To the pixel that a difference is from. 0 if values are stored.
    bool isForFloats = false;

    static Predictor numbered(int number)
    {
        static const std::map<int, Predictor> known{{1, {}},
                                                    {2, {1, false}},
                                                    {3, {1, true}},
                                                    {34892, {2, false}},
                                                    {34893, {4, false}},
                                                    {34894, {2, true}},
                                                    {34895, {4, true}}};
        if (!known.contains(number))
            throw Error(Text::tr("this DNG's predictor (%1) is not supported").arg(number));
        return known.at(number);
    }
};

template <typename Number>
void addUp(std::span<Number> differences, std::size_t stride)
{
    for (std::size_t index = stride; stride > 0 && index < differences.size(); ++index)
        differences[index] += differences[index - stride];
}

// Samples that fill whole bytes are in the file's byte order. Others are packed with the most significant bit first.
void readWords(const uchar *in, int bits, bool isLittleEndian, std::span<quint32> words)
{
    if (bits == 16) {
        for (std::size_t index = 0; index < words.size(); ++index)
            words[index] =
                isLittleEndian ? qFromLittleEndian<quint16>(in + 2 * index) : qFromBigEndian<quint16>(in + 2 * index);
        return;
    }
    quint64 pending = 0;
    int count = 0;
    for (quint32 &word : words) {
        for (; count < bits; count += 8)
            pending = pending << 8 | *in++;
        count -= bits;
        word = quint32(pending >> count & ((quint64(1) << bits) - 1));
        if (isLittleEndian && bits % 8 == 0)
            word = qbswap(word) >> (32 - bits);
    }
}

// The predictor for floats stores the most significant bytes of a whole row, then the next, and so on.
void gatherWords(std::span<const uchar> row, std::span<quint32> words)
{
    std::ranges::fill(words, 0);
    for (std::size_t first = 0; first < row.size(); first += words.size())
        for (std::size_t index = 0; index < words.size(); ++index)
            words[index] = words[index] << 8 | row[first + index];
}

float floatOf(quint32 word, int bits)
{
    if (bits == 32)
        return std::bit_cast<float>(word);
    if (bits == 16) {
        const auto half = quint16(word);
        return qFromUnaligned<qfloat16>(&half);
    }
    // A sign, 7 bits of exponent and 16 of fraction.
    const int exponent = int(word >> 16 & 0x7f);
    const auto digits = float((word & 0xffff) | (exponent > 0 ? 0x10000 : 0));
    const float size = exponent == 0x7f ? INFINITY : std::ldexp(digits, std::max(exponent, 1) - 63 - 16);
    return (word & 0x800000) != 0 ? -size : size;
}

// What the start of a JPEG says of it (ITU-T T.81, B.2.2).
struct JpegFrame {
    bool isForLibJpeg = false;
    qint64 rowSamples = 0;
    qint64 rows = 0;

    static JpegFrame of(QByteArrayView jpeg)
    {
        const auto *bytes = reinterpret_cast<const uchar *>(jpeg.data());
        const auto word = [bytes](qsizetype at) { return qFromBigEndian<quint16>(bytes + at); };
        for (qsizetype at = 2; at + 10 <= jpeg.size() && bytes[at] == 0xff; at += 2 + word(at + 2))
            if (const int marker = bytes[at + 1]; marker >= 0xc0 && marker <= 0xc3)
                return {marker != 0xc3 && bytes[at + 4] == 8, qint64(word(at + 7)) * bytes[at + 9], word(at + 5)};
        throw damaged(Text::tr("a tile cannot be decoded as JPEG"));
    }
};

// One for each thread, as neither LibRaw nor libtiff can be shared.
class TileDecoder {
public:
    TileDecoder(const TiffFile &file, const DngLayout &layout)
        : m_file(file), m_layout(layout), m_stored(layout.isPlanar ? 1 : layout.samples)
    {
    }

    // With all the samples that the tile stores for a pixel. It may reach beyond the tile's area.
    Bitmap decode(const Tile &tile)
    {
        switch (m_layout.compression) {
        case DngLayout::None:
            return unpack(reinterpret_cast<const uchar *>(tile.bytes.data()), tile.area.height(), {});
        case DngLayout::LosslessJpeg:
            return decodeLosslessJpeg(tile);
        case DngLayout::LossyJpeg:
            return decodeLossyJpeg(tile);
        case DngLayout::JpegXl:
            return decodeJpegXl(tile);
        default:
            return inflate(tile);
        }
    }

    int errors() const { return m_libRaw ? m_libRaw->error_count() : 0; }
    qsizetype rowBytes() const { return (qsizetype(m_layout.tile.width()) * m_stored * m_layout.bits + 7) / 8; }

private:
    Bitmap unpack(const uchar *in, int rows, Predictor predictor) const
    {
        const int bits = m_layout.bits;
        if (predictor.distance > 0 && bits % 8 != 0)
            throw Error(Text::tr("this DNG's kind of %1-bit sample is not supported").arg(bits));
        const bool isLittleEndian = !TIFFIsBigEndian(m_file.handle()) && (bits != 24 || m_layout.isFloat);
        const std::size_t stride = std::size_t(predictor.distance) * m_stored;
        const auto mask = quint32((quint64(1) << bits) - 1);
        Bitmap out({m_layout.tile.width(), rows}, m_stored, m_layout.sample());
        std::vector<quint32> words(std::size_t(m_layout.tile.width()) * m_stored);
        for (int y = 0; y < rows; ++y, in += rowBytes()) {
            if (predictor.isForFloats) {
                std::vector<uchar> row(in, in + rowBytes());
                addUp<uchar>(row, stride);
                gatherWords(row, words);
            } else {
                readWords(in, bits, isLittleEndian, words);
                addUp<quint32>(words, stride);
            }
            if (out.sample() == Sample::UInt16)
                std::ranges::transform(words, out.row<quint16>(y),
                                       [mask](quint32 word) { return quint16(word & mask); });
            else
                std::ranges::transform(words, out.row<float>(y), [&](quint32 word) {
                    return m_layout.isFloat ? floatOf(word & mask, bits) : float(word & mask);
                });
        }
        return out;
    }

    // libtiff knows only some of the predictors, so it is told that there is none.
    Bitmap inflate(const Tile &tile)
    {
        if (!m_libTiff) {
            const TiffFile &own = m_libTiff.emplace(m_file.bytes(), "r");
            if (!own.handle() || !goToRawDirectory(own))
                throwTiffError(own);
            m_predictor = Predictor::numbered(own.field<quint16>(TIFFTAG_PREDICTOR, PREDICTOR_NONE));
            TIFFSetField(own.handle(), TIFFTAG_PREDICTOR, PREDICTOR_NONE);
        }
        TIFF *tiff = m_libTiff->handle();
        const tmsize_t size = rowBytes() * tile.area.height();
        const auto bytes = std::make_unique_for_overwrite<uchar[]>(size);
        if ((m_layout.isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, tile.index, bytes.get(), size) !=
            size)
            throwTiffError(*m_libTiff);
        // Back to the order that they were stored in.
        const int sampleBytes = m_layout.bits / 8;
        for (tmsize_t at = 0; TIFFIsByteSwapped(tiff) && m_layout.bits % 8 == 0 && at < size; at += sampleBytes)
            std::reverse(bytes.get() + at, bytes.get() + at + sampleBytes);
        return unpack(bytes.get(), tile.area.height(), m_predictor);
    }

    // The JPEG may have any shape and any number of components: only the order of its samples counts.
    Bitmap decodeLosslessJpeg(const Tile &tile)
    {
        const JpegFrame frame = JpegFrame::of(tile.bytes);
        if (frame.isForLibJpeg)
            return decodeLossyJpeg(tile);
        const auto fills = [&](int width) {
            return frame.rowSamples * frame.rows >= qint64(width) * m_stored * tile.area.height();
        };
        const bool isCutToPicture = frame.rowSamples == qint64(tile.area.width()) * m_stored;
        const int width = isCutToPicture && !fills(m_layout.tile.width()) ? tile.area.width() : m_layout.tile.width();
        if (!fills(width))
            throw misfit();
        Bitmap out({width, tile.area.height()}, m_stored, Sample::UInt16);
        if (!m_layout.isFirstVersion && decodePlainLosslessJpeg(tile.bytes, out))
            return out;
        if (!m_libRaw) {
            m_libRaw = std::make_unique<RawFile>(m_file.bytes());
            m_libRaw->open();
        }
        m_libRaw->decodeLosslessJpeg(tile.bytes.data() - m_file.bytes().constData(), out);
        return out;
    }

    static Bitmap decodeLossyJpeg(const Tile &tile)
    {
        const Bitmap narrow = readJpeg(QByteArray::fromRawData(tile.bytes.data(), tile.bytes.size())).pixels;
        Bitmap out(narrow.size(), narrow.channels(), Sample::UInt16);
        for (int y = 0; y < out.size().height(); ++y)
            std::copy_n(narrow.row<quint8>(y), narrow.pixelBytes() * out.size().width(), out.row<quint16>(y));
        return out;
    }

    Bitmap decodeJpegXl(const Tile &tile) const
    {
        const auto require = [](bool succeeded) {
            if (!succeeded)
                throw damaged(Text::tr("a tile cannot be decoded as JPEG XL"));
        };
        const bool isOnlyTile = tile.area.size() == m_layout.size;
        const auto runner = JxlThreadParallelRunnerMake(nullptr, isOnlyTile ? QThread::idealThreadCount() : 0);
        const JxlDecoderPtr owner = JxlDecoderMake(nullptr);
        JxlDecoder *decoder = owner.get();
        JxlDecoderSetParallelRunner(decoder, JxlThreadParallelRunner, runner.get());
        JxlDecoderSubscribeEvents(decoder, JXL_DEC_BASIC_INFO | JXL_DEC_FULL_IMAGE);
        JxlDecoderSetKeepOrientation(decoder, JXL_TRUE);
        JxlDecoderSetInput(decoder, reinterpret_cast<const std::uint8_t *>(tile.bytes.data()), tile.bytes.size());

        JxlBasicInfo info{};
        require(JxlDecoderProcessInput(decoder) == JXL_DEC_BASIC_INFO &&
                JxlDecoderGetBasicInfo(decoder, &info) == JXL_DEC_SUCCESS);
        if (info.xsize > quint32(m_layout.tile.width()) || info.ysize > quint32(m_layout.tile.height()))
            throw misfit();
        Bitmap out({int(info.xsize), int(info.ysize)}, int(info.num_color_channels), m_layout.sample());
        const JxlPixelFormat format = jxlFormatOf(out);
        require(JxlDecoderProcessInput(decoder) == JXL_DEC_NEED_IMAGE_OUT_BUFFER &&
                JxlDecoderSetImageOutBuffer(decoder, &format, out.row(0), jxlBytesOf(out)) == JXL_DEC_SUCCESS &&
                JxlDecoderProcessInput(decoder) == JXL_DEC_FULL_IMAGE);
        if (out.sample() == Sample::UInt16)
            narrow(out, int(std::min(info.bits_per_sample, 16U)));
        return out;
    }

    // libjxl stretches integers to 16 bits. They are meant as they were coded, unless white lies beyond those.
    void narrow(const Bitmap &samples, int codedBits) const
    {
        const auto white = quint32(std::clamp<float>(m_layout.white.front(), 1, fullScale<quint16>));
        const int bits = m_layout.linearization.empty() ? std::max(codedBits, int(std::bit_width(white))) : codedBits;
        const quint32 last = (1U << bits) - 1;
        for (int y = 0; bits < 16 && y < samples.size().height(); ++y)
            for (quint16 &sample : std::span(samples.row<quint16>(y), samples.rowBytes() / sizeof(quint16)))
                sample = quint16((sample * last + fullScale<quint16> / 2) / fullScale<quint16>);
    }

    const TiffFile &m_file;
    const DngLayout &m_layout;
    int m_stored;
    std::unique_ptr<RawFile> m_libRaw;
    std::optional<TiffFile> m_libTiff;
    Predictor m_predictor;
};

void requireKnownCompression(int compression)
{
    if (compression == DngLayout::Vc5)
        throw Error(
            Text::tr("GoPro's GPR compression (VC-5) is not supported; convert the file with Adobe DNG Converter"));
    constexpr std::array known{DngLayout::None,       DngLayout::Lzw,       DngLayout::LosslessJpeg, DngLayout::Deflate,
                               DngLayout::OldDeflate, DngLayout::LossyJpeg, DngLayout::JpegXl};
    if (std::ranges::find(known, compression) == known.end())
        throw Error(Text::tr("this DNG's compression (%1) is not supported").arg(compression));
}

std::vector<Tile> tilesOf(const TiffFile &file, const DngLayout &layout)
{
    const QByteArrayView bytes = file.bytes();
    const qint64 across = (layout.size.width() - 1) / layout.tile.width() + 1;
    const qint64 down = (layout.size.height() - 1) / layout.tile.height() + 1;
    const qsizetype rowBytes = TileDecoder(file, layout).rowBytes();
    std::vector<Tile> tiles;
    for (int index = 0; index < across * down * (layout.isPlanar ? layout.channels : 1); ++index) {
        const QPoint corner(int(index % across) * layout.tile.width(),
                            int(index / across % down) * layout.tile.height());
        const QRect area = QRect(corner, layout.tile) & QRect({}, layout.size);
        const quint64 offset = TIFFGetStrileOffset(file.handle(), index);
        // Cameras misstate the length of what is not compressed, and of their last JPEG.
        const quint64 length = layout.compression == DngLayout::None ? quint64(rowBytes) * area.height()
                                                                     : TIFFGetStrileByteCount(file.handle(), index);
        const quint64 left = bytes.size() - std::min<quint64>(offset, bytes.size());
        const bool isWholeJpeg =
            layout.compression == DngLayout::LosslessJpeg && left > 0 && bytes.endsWith("\xff\xd9");
        if (file.readPastEnd() || (length > left && !isWholeJpeg))
            throw cutOff();
        if (offset == 0 || length == 0)
            throw damaged(Text::tr("a tile is missing"));
        tiles.push_back({index, area, int(index / (across * down)),
                         bytes.sliced(qsizetype(offset), qsizetype(std::min(length, left)))});
    }
    return tiles;
}

void place(const Bitmap &decoded, const Tile &tile, const DngLayout &layout, const Bitmap &whole)
{
    const QSize size = tile.area.size();
    if (decoded.size().boundedTo(size) != size || decoded.channels() != (layout.isPlanar ? 1 : layout.samples) ||
        decoded.sample() != whole.sample())
        throw misfit();
    const Bitmap part = whole.part(tile.area);
    const std::size_t usedBytes = std::min(decoded.pixelBytes(), part.pixelBytes());
    for (int y = 0; y < size.height(); ++y) {
        std::byte *out = part.row(y) + qsizetype(tile.plane) * bytesOf(part.sample());
        if (decoded.channels() == part.channels())
            std::memcpy(out, decoded.row(y), size.width() * usedBytes);
        else
            for (int x = 0; x < size.width(); ++x)
                std::memcpy(out + x * part.pixelBytes(), decoded.row(y) + x * decoded.pixelBytes(), usedBytes);
    }
}

// Phones sort a mosaic's rows and columns into fields of one colour each, which compress better.
Bitmap interleaved(const Bitmap &fields, QSize factors)
{
    const auto storedAt = [](int index, int length, int factor) {
        const int field = index % factor;
        return field * (length / factor) + std::min(field, length % factor) + index / factor;
    };
    const QSize size = fields.size();
    const int channels = fields.channels();
    std::vector<qsizetype> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = qsizetype(storedAt(x, size.width(), factors.width())) * channels;
    Bitmap whole(size, channels, fields.sample());
    forEachRow(whole, [&]<typename Value>(Value *out, int y) {
        const Value *in = fields.row<Value>(storedAt(y, size.height(), factors.height()));
        for (const qsizetype column : columns)
            for (int channel = 0; channel < channels; ++channel)
                *out++ = in[column + channel];
    });
    return whole;
}

} // namespace

std::pair<Bitmap, int> readDngSamples(const TiffFile &file, const DngLayout &layout)
{
    requireKnownCompression(layout.compression);
    const std::vector<Tile> tiles = tilesOf(file, layout);
    const Bitmap samples(layout.size, layout.channels, layout.sample());
    std::vector<std::unique_ptr<TileDecoder>> decoders(tiles.size());
    forEachInParallel(int(tiles.size()), [&](int index, int thread) {
        if (!decoders[thread])
            decoders[thread] = std::make_unique<TileDecoder>(file, layout);
        place(decoders[thread]->decode(tiles[index]), tiles[index], layout, samples);
    });
    int errors = 0;
    for (const auto &decoder : decoders)
        errors += decoder ? decoder->errors() : 0;
    return {layout.interleave == QSize(1, 1) ? samples : interleaved(samples, layout.interleave), errors};
}

} // namespace calotype
