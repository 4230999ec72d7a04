#include "pipeline/core/error.h"
#include "pipeline/core/parallel.h"
#include "pipeline/io/formats/hdr_metadata.h"
#include "pipeline/io/formats/jpeg.h"
#include "pipeline/io/formats/ultra_hdr.h"
#include "pipeline/io/formats/writers.h"

#include <algorithm>

namespace calotype {
namespace {

using namespace std::string_view_literals;

constexpr qsizetype segmentBytes = 65533;
// Restart markers count from 0 to 7, and a row of blocks has 8 or 16 rows, so each band begins with the count at 0.
constexpr int bandRows = 128;

// libjpeg, set up to compress some rows of the picture into memory.
class Compressor : public jpeg_compress_struct {
public:
    Compressor(const Writing &writing, int rows) : jpeg_compress_struct{}
    {
        err = jpeg_std_error(&m_errors);
        m_errors.error_exit = [](j_common_ptr failed) { throw Error(jpegMessage(failed)); };
        m_errors.output_message = [](j_common_ptr) {};
        jpeg_create_compress(this);
        m_owner.reset(this);

        dest = &m_destination;
        dest->init_destination = [](j_compress_ptr codec) { static_cast<Compressor *>(codec)->makeRoom(); };
        dest->empty_output_buffer = [](j_compress_ptr codec) -> boolean {
            static_cast<Compressor *>(codec)->makeRoom();
            return TRUE;
        };
        dest->term_destination = [](j_compress_ptr) {};

        image_width = writing.pixels.size().width();
        image_height = rows;
        input_components = writing.pixels.channels();
        in_color_space = writing.hasAlpha() ? JCS_EXT_RGBX : JCS_RGB;
        if (writing.isGrey())
            in_color_space = JCS_GRAYSCALE;
        jpeg_set_defaults(this);
        density_unit = 1; // Inches.
        const QSize density = writing.resolution().toSize().expandedTo({1, 1}).boundedTo({0xffff, 0xffff});
        X_density = UINT16(density.width());
        Y_density = UINT16(density.height());
        jpeg_set_quality(this, writing.encoding.quality, TRUE);
        if (writing.hasFullChroma())
            comp_info[0].h_samp_factor = comp_info[0].v_samp_factor = 1;
        restart_in_rows = 1;
        jpeg_start_compress(this, TRUE);
    }
    Q_DISABLE_COPY_MOVE(Compressor)

    // Everything that comes before the first row's data.
    QByteArray takeHeaders()
    {
        jpeg_write_scanlines(this, nullptr, 0);
        QByteArray headers = take();
        makeRoom();
        return headers;
    }

    QByteArray take()
    {
        m_bytes.chop(qsizetype(dest->free_in_buffer));
        m_bytes.squeeze();
        return std::exchange(m_bytes, {});
    }

private:
    void makeRoom()
    {
        const qsizetype filled = m_bytes.size();
        m_bytes.resize(2 * filled + 4096);
        dest->next_output_byte = reinterpret_cast<JOCTET *>(m_bytes.data() + filled);
        dest->free_in_buffer = m_bytes.size() - filled;
    }

    jpeg_error_mgr m_errors{};
    jpeg_destination_mgr m_destination{};
    std::unique_ptr<jpeg_compress_struct, decltype(&jpeg_destroy_compress)> m_owner{nullptr, jpeg_destroy_compress};
    QByteArray m_bytes;
};

const JOCTET *octets(const QByteArray &bytes)
{
    return reinterpret_cast<const JOCTET *>(bytes.constData());
}

void writeSegment(jpeg_compress_struct &codec, int application, std::string_view header, QByteArray data)
{
    if (data.isEmpty())
        return;
    data.prepend(header);
    jpeg_write_marker(&codec, JPEG_APP0 + application, octets(data), data.size());
}

qsizetype roomAfter(std::string_view header)
{
    return segmentBytes - qsizetype(header.size());
}

void writeMetadata(jpeg_compress_struct &codec, const Writing &writing, const QByteArray &xmp)
{
    constexpr std::string_view iptcHeader = "Photoshop 3.0\0"sv;
    writeSegment(codec, 1, jpegExifHeader, writing.metadata.exif(roomAfter(jpegExifHeader)));
    writeSegment(codec, 1, jpegXmpHeader, xmp);
    const QByteArray icc = writing.encoding.profile.icc();
    jpeg_write_icc_profile(&codec, octets(icc), icc.size());
    writeSegment(codec, 13, iptcHeader, writing.metadata.iptcResource(roomAfter(iptcHeader)));
}

// The rows' data, and the marker that follows it in the whole picture.
QByteArray compressBand(const Writing &writing, int top)
{
    const int end = std::min(top + bandRows, writing.pixels.size().height());
    Compressor band(writing, end - top);
    band.takeHeaders();
    for (int y = top; y < end; ++y) {
        auto *row = writing.pixels.row<JSAMPLE>(y);
        jpeg_write_scanlines(&band, &row, 1);
    }
    jpeg_finish_compress(&band);
    QByteArray bytes = band.take();
    if (end < writing.pixels.size().height())
        bytes.back() = char(JPEG_RST0 + 7); // In place of the end of the image.
    return bytes;
}

// The headers, and then the rest in pieces. With a restart marker after each row of blocks, the rows are independent,
// so bands are compressed side by side.
QByteArrayList compress(const Writing &writing, const std::function<void(jpeg_compress_struct &)> &writeSegments)
{
    const int height = writing.pixels.size().height();
    Compressor whole(writing, height);
    writeSegments(whole);

    std::vector<QByteArray> bands((height - 1) / bandRows + 1);
    forEachInParallel(int(bands.size()), [&](int index, int) {
        writing.throwIfCancelled();
        bands[index] = compressBand(writing, index * bandRows);
    });
    return QByteArrayList{whole.takeHeaders()} + QByteArrayList(bands.begin(), bands.end());
}

QByteArray compressGainMap(const Writing &base, const HdrGainMap &map)
{
    // Its errors show only above white, and less than the base's do.
    constexpr int bestQuality = 85;
    const Encoding encoding{.quality = std::min(base.encoding.quality, bestQuality)};
    const auto describe = [&](jpeg_compress_struct &codec) {
        writeSegment(codec, 1, jpegXmpHeader, gainMapXmp(map));
        writeSegment(codec, 2, jpegIsoHeader, isoGainMapRecord(map));
    };
    return compress({map.pixels, base.bits, encoding, base.metadata, base.file, base.stop}, describe).join();
}

// The directory is never what gives way.
QByteArray xmpWithDirectory(const Metadata &metadata, qsizetype mapBytes)
{
    for (qsizetype room = roomAfter(jpegXmpHeader);; room -= room / 8 + 1)
        if (QByteArray xmp = withGainMapDirectory(metadata.xmp(room), mapBytes); xmp.size() <= roomAfter(jpegXmpHeader))
            return xmp;
}

QByteArrayList compressWithGainMap(const Writing &writing)
{
    const QByteArray map = compressGainMap(writing, *writing.encoding.gainMap);
    const QByteArray blankIndex = multiPictureIndex(0, 0, 0);
    QByteArrayList pieces = compress(writing, [&](jpeg_compress_struct &codec) {
        writeMetadata(codec, writing, xmpWithDirectory(writing.metadata, map.size()));
        writeSegment(codec, 2, jpegIsoHeader, QByteArray(4, 0)); // Only the versions.
        writeSegment(codec, 2, jpegMpfHeader, blankIndex);
    });
    qsizetype baseBytes = 0;
    for (const QByteArray &piece : std::as_const(pieces))
        baseBytes += piece.size();
    const qsizetype place = pieces.first().lastIndexOf(blankIndex);
    pieces.first().replace(place, blankIndex.size(), multiPictureIndex(place, baseBytes, map.size()));
    return pieces << map;
}

} // namespace

void writeJpeg(const Writing &writing)
{
    const auto describe = [&](jpeg_compress_struct &codec) {
        writeMetadata(codec, writing, writing.metadata.xmp(roomAfter(jpegXmpHeader)));
    };
    const QByteArrayList pieces = writing.encoding.gainMap ? compressWithGainMap(writing) : compress(writing, describe);
    for (const QByteArray &bytes : pieces)
        writing.write(bytes.constData(), bytes.size());
}

} // namespace calotype
