#include "pipeline/colour/profile.h"
#include "pipeline/core/error.h"
#include "pipeline/io/formats/writers.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>

namespace calotype {
namespace {

constexpr std::array channelNames{"R", "G", "B", "A"};

Imf::Header headerOf(const Writing &writing)
{
    Imf::Header header(writing.pixels.size().width(), writing.pixels.size().height());
    header.compression() = Imf::ZIP_COMPRESSION;
    const auto point = [](Chromaticity xy) { return Imath::V2f(float(xy.x), float(xy.y)); };
    const auto [red, green, blue, white] = primariesOf(writing.encoding.profile).value_or(srgbPrimaries);
    Imf::addChromaticities(header, {point(red), point(green), point(blue), point(white)});
    if (const std::optional<QSizeF> &resolution = writing.encoding.resolution) {
        Imf::addXDensity(header, float(resolution->width()));
        // Not for the little that rounding the picture's size leaves, or viewers would resample it.
        if (const double aspect = resolution->height() / resolution->width(); std::abs(aspect - 1) > 0.01)
            header.pixelAspectRatio() = float(aspect);
    }
    if (const QByteArray xmp = writing.metadata.allAsXmp(); !xmp.isEmpty())
        header.insert("xmp", Imf::StringAttribute(xmp.toStdString()));
    return header;
}

// The format's colours are premultiplied.
template <typename Value>
void writePixels(const Writing &writing, Imf::PixelType type, Imf::OStream &stream)
{
    const Bitmap &pixels = writing.pixels;
    const int channels = pixels.channels();
    std::vector<Value> row(std::size_t(pixels.size().width()) * channels);
    Imf::Header header = headerOf(writing);
    Imf::FrameBuffer buffer;
    for (int channel = 0; channel < channels; ++channel) {
        header.channels().insert(channelNames[channel], Imf::Channel(type));
        buffer.insert(channelNames[channel],
                      Imf::Slice(type, reinterpret_cast<char *>(&row[channel]), channels * sizeof(Value)));
    }
    Imf::OutputFile file(stream, header, 0);
    file.setFrameBuffer(buffer);
    const float largest = std::numeric_limits<Value>::max();
    for (int y = 0; y < pixels.size().height(); ++y) {
        writing.throwIfCancelled();
        const float *in = pixels.row<float>(y);
        for (auto out = row.begin(); out != row.end(); in += channels) {
            const float alpha = channels == 4 ? in[3] : 1;
            for (int channel = 0; channel < channels; ++channel)
                *out++ = std::clamp(channel < 3 ? in[channel] * alpha : alpha, -largest, largest);
        }
        file.writePixels(1);
    }
}

} // namespace

void writeExr(const Writing &writing)
{
    // In memory, because the library finishes a file in a destructor, which would hide a full disk.
    Imf::StdOSStream stream;
    if (writing.bits == 16)
        writePixels<half>(writing, Imf::HALF, stream);
    else
        writePixels<float>(writing, Imf::FLOAT, stream);
    const std::string bytes = stream.str();
    writing.write(bytes.data(), qint64(bytes.size()));
}

} // namespace calotype
