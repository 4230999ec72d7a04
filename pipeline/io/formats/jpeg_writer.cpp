#include "pipeline/error.h"
#include "pipeline/io/formats/jpeg.h"
#include "pipeline/io/formats/writers.h"

#include <QScopeGuard>

#include <algorithm>

namespace calotype {
namespace {

using namespace std::string_view_literals;

constexpr qsizetype segmentBytes = 65533;
constexpr int lowestQualityWithFullChroma = 90;

class Destination : public jpeg_destination_mgr {
public:
    explicit Destination(const Writing &writing) : jpeg_destination_mgr{}, m_writing(writing)
    {
        init_destination = [](j_compress_ptr codec) { of(codec).flush(0); };
        empty_output_buffer = [](j_compress_ptr codec) -> boolean {
            of(codec).flush(bufferBytes);
            return TRUE;
        };
        term_destination = [](j_compress_ptr codec) { of(codec).flush(bufferBytes - codec->dest->free_in_buffer); };
    }

private:
    static constexpr std::size_t bufferBytes = 1 << 18;

    static Destination &of(j_compress_ptr codec) { return *static_cast<Destination *>(codec->dest); }

    void flush(std::size_t size)
    {
        m_writing.write(m_buffer.data(), size);
        next_output_byte = m_buffer.data();
        free_in_buffer = bufferBytes;
    }

    const Writing &m_writing;
    std::vector<JOCTET> m_buffer = std::vector<JOCTET>(bufferBytes);
};

const JOCTET *octets(const QByteArray &bytes)
{
    return reinterpret_cast<const JOCTET *>(bytes.constData());
}

void writeMetadata(jpeg_compress_struct &codec, const Writing &writing)
{
    const auto segment = [&](int application, std::string_view header, QByteArray (Metadata::*part)(qsizetype) const) {
        QByteArray data = (writing.metadata.*part)(segmentBytes - header.size());
        if (data.isEmpty())
            return;
        data.prepend(header);
        jpeg_write_marker(&codec, JPEG_APP0 + application, octets(data), data.size());
    };
    segment(1, jpegExifHeader, &Metadata::exif);
    segment(1, "http://ns.adobe.com/xap/1.0/\0"sv, &Metadata::xmp);
    const QByteArray icc = writing.encoding.profile.icc();
    jpeg_write_icc_profile(&codec, octets(icc), icc.size());
    segment(13, "Photoshop 3.0\0"sv, &Metadata::iptcResource);
}

} // namespace

void writeJpeg(const Writing &writing)
{
    jpeg_error_mgr errors{};
    jpeg_compress_struct codec{};
    codec.err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr failed) { throw Error(jpegMessage(failed)); };
    errors.output_message = [](j_common_ptr) {};
    const auto destroy = qScopeGuard([&] { jpeg_destroy_compress(&codec); });
    jpeg_create_compress(&codec);
    Destination destination(writing);
    codec.dest = &destination;

    const Bitmap &pixels = writing.pixels;
    codec.image_width = pixels.size().width();
    codec.image_height = pixels.size().height();
    codec.input_components = pixels.channels();
    codec.in_color_space = writing.hasAlpha() ? JCS_EXT_RGBX : JCS_RGB;
    if (writing.isGrey())
        codec.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&codec);
    codec.density_unit = 1; // Inches.
    codec.X_density = codec.Y_density = Metadata::dotsPerInch;
    jpeg_set_quality(&codec, writing.encoding.quality, TRUE);
    if (writing.encoding.quality >= lowestQualityWithFullChroma)
        codec.comp_info[0].h_samp_factor = codec.comp_info[0].v_samp_factor = 1;

    jpeg_start_compress(&codec, TRUE);
    writeMetadata(codec, writing);
    for (int y = 0; y < pixels.size().height(); ++y) {
        writing.throwIfCancelled();
        auto *row = pixels.row<JSAMPLE>(y);
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
}

} // namespace calotype
