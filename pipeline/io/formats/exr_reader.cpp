#include "pipeline/core/text.h"
#include "pipeline/io/formats/exr_passes.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

#include <QFile>
#include <QMap>

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>

#include <algorithm>
#include <map>
#include <span>

namespace calotype {
namespace {

class Stream : public Imf::IStream {
public:
    explicit Stream(const QByteArray &bytes) : Imf::IStream("OpenEXR"), m_bytes(bytes) {}

    bool read(char *data, int size) override
    {
        if (size < 0 || m_position > m_bytes.size() || std::size_t(size) > m_bytes.size() - m_position) {
            m_readPastEnd = true;
            throw Iex::InputExc("Unexpected end of file.");
        }
        std::copy_n(m_bytes.data() + m_position, size, data);
        m_position += size;
        return m_position < m_bytes.size();
    }
    std::uint64_t tellg() override { return m_position; }
    void seekg(std::uint64_t position) override { m_position = position; }
    bool readPastEnd() const { return m_readPastEnd; }

private:
    std::span<const char> m_bytes;
    std::uint64_t m_position = 0;
    bool m_readPastEnd = false;
};

// The channels that make the picture.
struct Layer {
    int part = 0;
    std::string prefix; // Such as "ViewLayer.Combined."
    std::vector<std::string> colours;
    bool hasChroma = false;
    bool hasAlpha = false;

    // Colour before grey; and of each the unnamed layer, then a renderer's finished picture, then any other.
    int rank() const
    {
        const QString name = QString::fromStdString(prefix).toLower();
        const bool finished = name.endsWith("combined.") || name.endsWith("beauty.") || name.endsWith("rgba.");
        return (colours.size() == 3 || hasChroma ? 4 : 0) + (name.isEmpty() ? 2 : 0) + (finished ? 1 : 0);
    }
};

Layer findLayer(const Imf::MultiPartInputFile &file)
{
    std::vector<Layer> layers;
    for (int part = 0; part < file.parts(); ++part) {
        const Imf::ChannelList &channels = file.header(part).channels();
        std::vector<std::string> names;
        for (auto channel = channels.begin(); channel != channels.end(); ++channel)
            names.emplace_back(channel.name());
        const bool alone = names.size() == 1;
        for (const std::string &name : names) {
            const std::string prefix = name.substr(0, name.rfind('.') + 1);
            const auto has = [&](const char *last) { return channels.findChannel(prefix + last) != nullptr; };
            if (name == prefix + "R" && has("G") && has("B"))
                layers.push_back({part, prefix, {name, prefix + "G", prefix + "B"}, false, has("A")});
            else if (alone || (name == prefix + "Y" && !has("X")))
                layers.push_back({part, prefix, {name}, has("RY") && has("BY"), !alone && has("A")});
        }
    }
    if (layers.empty())
        throw Error(Text::tr("this OpenEXR file has no RGB or luminance channels"));
    return *std::ranges::max_element(layers, {}, &Layer::rank);
}

QSize sizeOf(const Imath::Box2i &window)
{
    return checkedSize(qint64(window.max.x) - window.min.x + 1, qint64(window.max.y) - window.min.y + 1);
}

Bitmap readChannels(Imf::MultiPartInputFile &file, const Layer &layer)
{
    Imf::InputPart part(file, layer.part);
    const Imath::Box2i window = part.header().dataWindow();
    std::vector<std::string> names = layer.colours;
    if (layer.hasAlpha)
        names.push_back(layer.prefix + "A");
    Bitmap pixels(sizeOf(window), int(names.size()), Sample::Float32);
    Imf::FrameBuffer buffer;
    const float *first = pixels.row<float>(0);
    for (const std::string &name : names)
        buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, first++, window, pixels.pixelBytes(), pixels.rowBytes()));
    part.setFrameBuffer(buffer);
    part.readPixels(window.min.y, window.max.y);
    return pixels;
}

// Only the library's RGBA interface rebuilds colours from subsampled chroma.
Bitmap readLuminanceAndChroma(Stream &stream, const Layer &layer)
{
    stream.seekg(0);
    Imf::RgbaInputFile file(stream, layer.prefix.substr(0, layer.prefix.size() - 1));
    const Imath::Box2i window = file.dataWindow();
    Bitmap pixels(sizeOf(window), layer.hasAlpha ? 4 : 3, Sample::Float32);
    std::vector<Imf::Rgba> row(pixels.size().width());
    file.setFrameBuffer(row.data() - window.min.x, 1, 0);
    auto *out = pixels.row<float>(0);
    for (int y = window.min.y; y <= window.max.y; ++y) {
        file.readPixels(y);
        for (const Imf::Rgba &pixel : row)
            out = std::copy_n(std::array<float, 4>{pixel.r, pixel.g, pixel.b, pixel.a}.data(), pixels.channels(), out);
    }
    return pixels;
}

// The picture is the display window. Where it has no data it is black, and clear if there is alpha.
Bitmap displayed(const Bitmap &data, const Imf::Header &header)
{
    const Imath::Box2i &display = header.displayWindow();
    if (header.dataWindow() == display)
        return data;
    Bitmap picture(sizeOf(display), data.channels(), data.sample());
    std::memset(picture.row(0), 0, picture.rowBytes() * picture.size().height());
    const QPoint offset(header.dataWindow().min.x - display.min.x, header.dataWindow().min.y - display.min.y);
    const QRect shared = QRect(offset, data.size()) & picture.rect();
    const Bitmap from = data.part(shared.translated(-offset));
    const Bitmap to = picture.part(shared);
    for (int y = 0; y < shared.height(); ++y)
        std::copy_n(from.row(y), shared.width() * data.pixelBytes(), to.row(y));
    return picture;
}

Bitmap readPasses(Imf::MultiPartInputFile &file, const Layer &picture, QSize size)
{
    QMap<QString, int> parts;
    for (int part = 0; part < file.parts(); ++part) {
        const Imf::Header &header = file.header(part);
        if (header.hasType() && Imf::isDeepData(header.type()))
            continue;
        for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel)
            if (channel.channel().xSampling == 1 && channel.channel().ySampling == 1)
                parts.insert(QString::fromUtf8(channel.name()), part);
    }
    for (const std::string &colour : picture.colours)
        parts.remove(QString::fromStdString(colour));
    const auto names = findPasses(parts.keys(), QString::fromStdString(picture.colours.front()));

    // Each part is decompressed once, for all the channels that it has.
    std::map<int, Layer> layers;
    std::map<int, std::vector<int>> places;
    for (int place = 0; place < Source::passChannels; ++place) {
        if (const int part = parts.value(names[place], -1); part >= 0) {
            layers[part].part = part;
            layers[part].colours.push_back(names[place].toStdString());
            places[part].push_back(place);
        }
    }
    if (layers.empty())
        return {};
    Bitmap passes(size, Source::passChannels, Sample::Float32);
    std::memset(passes.row(0), 0, passes.rowBytes() * size.height());
    for (const auto &[part, layer] : layers) {
        const Bitmap some = displayed(readChannels(file, layer), file.header(part));
        if (some.size() != size)
            continue;
        const std::vector<int> &wanted = places[part];
        const auto *from = some.row<float>(0);
        auto *to = passes.row<float>(0);
        for (qsizetype left = qsizetype(size.width()) * size.height(); left > 0; --left, to += Source::passChannels)
            for (const int place : wanted)
                to[place] = *from++;
    }
    return passes;
}

void applyChromaticities(const Imf::Chromaticities &stored, Source &source)
{
    const auto point = [](const Imath::V2f &xy) { return Chromaticity{xy.x, xy.y}; };
    if (stored.red != Imath::V2f(1, 0) || stored.green != Imath::V2f(0, 1) || stored.blue != Imath::V2f(0, 0)) {
        const Primaries primaries{point(stored.red), point(stored.green), point(stored.blue), point(stored.white)};
        assignProfile(source, Profile::Model::Rgb, Profile::fromPrimaries(primaries).icc());
        return;
    }
    // The channels are CIE XYZ. Their equal-energy "white" only sets the scale, and must not be adapted from.
    const Matrix3 toWorking = rgbToXyz(workingPrimaries).inverted();
    auto *pixel = source.pixels.row<float>(0);
    for (qsizetype left = qsizetype(source.size().width()) * source.size().height(); left > 0; --left) {
        std::ranges::copy(toWorking * Vector3{pixel[0], pixel[1], pixel[2]}, pixel);
        pixel += source.pixels.channels();
    }
    source.profile = Profile::fromPrimaries(workingPrimaries);
}

Source read(Stream &stream)
{
#if OPENEXR_VERSION_MAJOR * 100 + OPENEXR_VERSION_MINOR >= 303
    // It would print each error as well as throw it.
    Imf::ContextInitializer setup;
    setup.setInputStream(&stream).disableChunkReconstruction(true).setErrorHandler([](auto...) {});
    Imf::MultiPartInputFile file(stream.fileName(), setup, 0);
#else
    Imf::MultiPartInputFile file(stream, 0, false);
#endif
    const Layer layer = findLayer(file);
    const Imf::Header &header = file.header(layer.part);
    // Refused here, before the library allocates its line buffers.
    sizeOf(header.dataWindow());
    sizeOf(header.displayWindow());

    Source source;
    source.pixels =
        displayed(layer.hasChroma ? readLuminanceAndChroma(stream, layer) : readChannels(file, layer), header);
    source.passes = readPasses(file, layer, source.pixels.size());
    source.hasPasses = !source.passes.isNull();
    source.hasAlpha = layer.hasAlpha;
    source.sceneReferred = true;
    if (layer.hasAlpha)
        unpremultiply(source.pixels);
    const bool grey = source.pixels.channels() < 3;
    if (!grey && Imf::hasChromaticities(header))
        applyChromaticities(Imf::chromaticities(header), source);
    else
        assignProfile(source, grey ? Profile::Model::Grey : Profile::Model::Rgb, {});
    return source;
}

} // namespace

QSizeF exrResolution(const QString &path)
{
    try {
        const Imf::MultiPartInputFile file(QFile::encodeName(path).constData(), 0);
        const Imf::Header &header = file.header(0);
        return Imf::hasXDensity(header) ? QSizeF(1, header.pixelAspectRatio()) * Imf::xDensity(header) : QSizeF();
    } catch (const std::exception &) {
        return {};
    }
}

Source readExr(const QByteArray &bytes)
{
    Stream stream(bytes);
    try {
        return read(stream);
    } catch (const Iex::BaseExc &error) {
        throw stream.readPastEnd() ? cutOff() : damaged(QString::fromUtf8(error.what()));
    }
}

} // namespace calotype
