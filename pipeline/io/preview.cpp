#include "pipeline/io/preview.h"

#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/x3f_preview.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/shooting_exif.h"

#include <QFile>
#include <QFileInfo>

#include <exiv2/preview.hpp>

#include <algorithm>

namespace calotype {
namespace {

bool isJpeg(const QByteArray &start)
{
    return start.startsWith("\xff\xd8\xff");
}

std::optional<Source> read(const QByteArray &bytes, int longEdge)
{
    try {
        Source source = isJpeg(bytes) ? readJpegReduced(bytes, longEdge) : readTiffOrRaw(bytes);
        const Profile::Model model = source.profile.model();
        const bool isPlain = source.pixels.sample() == Sample::UInt8 && !source.hasAlpha &&
                             (model == Profile::Model::Rgb || model == Profile::Model::Grey);
        return isPlain ? std::optional(std::move(source)) : std::nullopt;
    } catch (const std::exception &) {
        return {}; // Another preview may do.
    }
}

// A camera that is set to Adobe RGB says so in the raw, not in its previews. A DNG converter makes new ones in sRGB.
bool hasAdobeRgbPreviews(const ExifFile &file)
{
    return file.text("Exif.Image.DNGVersion").isEmpty() &&
           (file.text("Exif.Iop.InteroperabilityIndex").startsWith("R03") ||
            file.number("Exif.Nikon3.ColorSpace") == 2 || file.number("Exif.Canon.ColorSpace") == 2);
}

bool hasConvertersPreviews(const ExifFile &file)
{
    return !file.text("Exif.Image.DNGVersion").isEmpty() &&
           (!file.text("Exif.Image.PreviewApplicationName").isEmpty() ||
            file.text("Exif.Image.Software").contains("Adobe"));
}

std::optional<Source> embeddedIn(const ExifFile &file, int longEdge, PreviewMaker maker)
{
    if (maker == PreviewMaker::CameraOnly && hasConvertersPreviews(file))
        return {};
    // It reads the metadata of the previews too.
    const auto askManager = [&](auto question) {
        const Exiv2Lock lock;
        return question(Exiv2::PreviewManager(file.image()));
    };
    auto previews = askManager([](const auto &manager) { return manager.getPreviewProperties(); });
    const auto edgeOf = [](const Exiv2::PreviewProperties &each) { return int(std::max(each.width_, each.height_)); };
    std::erase_if(previews, [&](const auto &each) { return edgeOf(each) < longEdge / 2; });
    // The smallest that is large enough comes first.
    std::ranges::sort(previews, {}, [&](const auto &each) {
        return std::pair(edgeOf(each) < longEdge, std::abs(edgeOf(each) - longEdge));
    });
    for (const Exiv2::PreviewProperties &each : previews) {
        const auto preview = askManager([&](const auto &manager) { return manager.getPreviewImage(each); });
        const auto *bytes = reinterpret_cast<const char *>(preview.pData());
        if (auto source = read(QByteArray::fromRawData(bytes, qsizetype(preview.size())), longEdge)) {
            source->orientation = Orientation::fromExif(file.orientation());
            if (source->profile.isSrgb() && hasAdobeRgbPreviews(file))
                source->profile = Profile::named("adobe-rgb");
            return source;
        }
    }
    return {};
}

} // namespace

std::optional<Source> decodePreview(const QString &path, int longEdge, PreviewMaker maker)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    try {
        if (file.peek(4) == "FOVb")
            return read(x3fPreview(file), longEdge);
        return isJpeg(file.peek(3)) ? read(file.readAll(), longEdge) : embeddedIn(ExifFile(path), longEdge, maker);
    } catch (const std::exception &) {
        return {}; // Whether the photo itself is sound is for decode() to say.
    }
}

} // namespace calotype
