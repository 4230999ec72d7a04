#include "pipeline/sidecar/lightroom/develop_settings.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/xmp_schemas.h"
#include "pipeline/sidecar/lightroom/fields.h"
#include "pipeline/sidecar/lightroom/lrtemplate.h"
#include "pipeline/sidecar/pairs.h"
#include "pipeline/sidecar/shared_marks.h"

#include <QFileInfo>

namespace calotype::lightroom {
namespace {

const XmpSchema cameraRaw{"crs", "http://ns.adobe.com/camera-raw-settings/1.0/"};
const XmpSchema tiff{"tiff", "http://ns.adobe.com/tiff/1.0/"};

std::optional<DevelopSettings> inPacket(const XmpPacket &packet)
{
    DevelopSettings settings{packet.properties(cameraRaw), packet.text(cameraRaw, "Name").value_or(QString())};
    if (!Fields(settings.values).hasSettings())
        return {};
    const auto number = [&](const QString &name) { return packet.text(tiff, name).value_or(QString()).toInt(); };
    if (const int tag = number("Orientation"); tag >= 1 && tag <= 8)
        settings.orientation = Orientation::fromExif(tag);
    settings.size = {number("ImageWidth"), number("ImageLength")};
    return settings;
}

std::optional<DevelopSettings> inTemplate(const QByteArray &bytes)
{
    const XmpValue root = readTemplate(bytes);
    Fields fields(root);
    const XmpValue *value = root.field("value");
    const XmpValue *settings = value ? value->field("settings") : nullptr;
    if (!settings || fields.text("type") != "Develop")
        throw Error(Text::tr("it is a Lightroom template, but not a Develop preset"));
    DevelopSettings found{*settings, fields.text("title")};
    // Lightroom's names for EXIF's orientations, from 1.
    const QStringList corners{"AB", "BA", "CD", "DC", "CB", "BC", "AD", "DA"};
    if (const qsizetype index = corners.indexOf(Fields(*settings).text("orientation")); index >= 0)
        found.orientation = Orientation::fromExif(int(index) + 1);
    return found;
}

std::optional<DevelopSettings> pendingIn(const XmpPacket &packet)
{
    const bool isApplied = packet.text(cameraRaw, "AlreadyApplied").value_or(QString()).toLower() == "true";
    return isApplied ? std::nullopt : inPacket(packet);
}

} // namespace

std::optional<DevelopSettings> DevelopSettings::parse(const QByteArray &bytes)
{
    // Past any byte order mark, and the zeros of UTF-16.
    const auto *first = std::ranges::find_if(bytes, [](char each) { return each > ' ' && each <= '~'; });
    return first == bytes.end() || *first == '<' ? inPacket(XmpPacket(bytes)) : inTemplate(bytes);
}

std::optional<DevelopSettings> DevelopSettings::read(const QString &path)
{
    return withErrorContext(path, [&] { return parse(readXmpBytes(path)); });
}

std::optional<DevelopSettings> DevelopSettings::ofPhoto(const QString &path)
{
    const Photo photo{path};
    const QStringList sidecars = photo.sharedSidecars();
    for (const QString &sidecar : {sidecars.back(), sidecars.front()}) {
        if (!QFileInfo::exists(sidecar))
            continue;
        std::optional<DevelopSettings> found = withErrorContext(sidecar, [&] {
            const XmpPacket packet = readXmpFile(sidecar);
            // A raw's edit is not its JPEG's, even when the raw has gone.
            const QString owner = packet.text(schemas::photoshop, "SidecarForExtension").value_or(QString());
            const bool isOfRaw = rawSuffixes().contains(owner, Qt::CaseInsensitive) && !isRawName(path);
            return isOfRaw || belongsToAnother(sidecar, packet, photo) ? std::nullopt : pendingIn(packet);
        });
        if (found)
            return found;
    }
    const QByteArray own = embeddedXmp(path).value(1);
    if (!own.contains(cameraRaw.uri.toUtf8()))
        return {};
    std::optional<DevelopSettings> found = withErrorContext(path, [&] { return pendingIn(XmpPacket(own)); });
    // Lightroom turns such a file by its EXIF tag, and other programs change that without the copy in XMP.
    if (found)
        found->orientation.reset();
    return found;
}

} // namespace calotype::lightroom
