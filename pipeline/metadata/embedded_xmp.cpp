#include "pipeline/metadata/embedded_xmp.h"

#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/metadata_filter.h"
#include "pipeline/metadata/older_fields.h"
#include "pipeline/metadata/shooting_exif.h"
#include "pipeline/metadata/xmp_schemas.h"

namespace calotype {
namespace {

QStringList textsIn(const Exiv2::XmpData &xmp, const QString &name)
{
    const auto found = xmp.findKey(Exiv2::XmpKey("dc", name.toStdString()));
    QStringList texts = found == xmp.end() ? QStringList() : textsOf(*found);
    texts.removeAll(QString());
    return texts;
}

// The caption and the creator of IPTC, or else of EXIF, where the photo's XMP has none or a camera's blank one.
XmpPacket olderWords(const Exiv2::Image &image, const Exiv2::XmpData &older)
{
    XmpPacket packet = exifCaptionAndCreator(image.exifData());
    for (const QString &name : QStringList{"description", "creator"}) {
        if (!textsIn(image.xmpData(), name).isEmpty())
            packet.remove(schemas::dublinCore, name);
        else if (const QStringList texts = textsIn(older, name); !texts.isEmpty())
            packet.setItems(schemas::dublinCore, name, XmpValue::Form::Seq, texts);
    }
    return packet;
}

} // namespace

QByteArrayList embeddedXmp(const QString &path)
{
    return OwnMetadata::of(path).xmp;
}

OwnMetadata OwnMetadata::of(const QString &path)
{
    OwnMetadata own;
    std::unique_ptr<Exiv2::Image> image;
    XmpPacket last({});
    attempt([&] {
        const Exiv2Lock lock;
        image = withMetadata(path, lock);
        Exiv2::XmpData older = olderFieldsAsXmp(image->exifData(), image->iptcData());
        if (const auto day = older.findKey(Exiv2::XmpKey("Xmp.photoshop.DateCreated")); day != older.end())
            older.erase(day); // IPTC's is not the camera's.
        std::string converted;
        Exiv2::XmpParser::encode(converted, older);
        // Some programs end the packet with a zero.
        own.xmp = {QByteArray::fromStdString(converted), QByteArray(image->xmpPacket().c_str())};
        last = olderWords(*image, older);
    });
    if (!image)
        return own;
    attempt([&] { own.shooting = Shooting::of(ExifFile(std::move(image))); });
    if (own.shooting.taken.isValid())
        last.setText(schemas::shooting, "DateTimeOriginal", CaptureTime().movedTo(own.shooting.taken).xmpText());
    own.xmp += last.bytes();
    return own;
}

} // namespace calotype
