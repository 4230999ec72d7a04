#include "pipeline/metadata/exiv2_file.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/jxl_boxes.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <exiv2/exiv2.hpp>

namespace calotype {
namespace {

std::mutex exiv2Mutex;

// Unless it is built with Brotli, exiv2 passes over a JPEG XL's compressed boxes, which are the usual kind.
void readJxlBoxes(const QString &path, Exiv2::Image &image)
{
    const JxlBoxes boxes = JxlBoxes::of(path);
    if (!boxes.exif.isEmpty())
        image.setByteOrder(Exiv2::ExifParser::decode(image.exifData(), exiv2Bytes(boxes.exif), boxes.exif.size()));
    if (!boxes.xmp.isEmpty())
        Exiv2::XmpParser::decode(image.xmpData(), boxes.xmp.toStdString());
}

// A CRW has the camera's clock as seconds since 1970, which exiv2 shifts into the computer's time zone.
void restoreCameraClock(Exiv2::ExifData &exif)
{
    const auto time = exif.findKey(Exiv2::ExifKey("Exif.Photo.DateTimeOriginal"));
    if (time == exif.end())
        return;
    const QString format = "yyyy:MM:dd HH:mm:ss";
    time->setValue(QDateTime::fromString(exifText(time->toString()), format).toUTC().toString(format).toStdString());
}

// Where a DNG has private data too, exiv2 reads the arrays of the maker note in the file's byte order instead of the
// note's. A Nikon's may differ, and holds its own offsets, so it is read again from a file that has nothing else.
void rereadNikonNote(Exiv2::ExifData &exif)
{
    const auto has = [&](const char *key) { return exif.findKey(Exiv2::ExifKey(key)) != exif.end(); };
    if (!has("Exif.Image.DNGPrivateData") || !has("Exif.Nikon3.Version") || !has("Exif.Photo.MakerNote"))
        return;
    Exiv2::ExifData alone;
    for (const char *key : {"Exif.Image.Make", "Exif.Image.Model", "Exif.Photo.MakerNote"})
        if (has(key))
            alone.add(exif[key]);
    Exiv2::MemIo file;
    Exiv2::IptcData noIptc;
    Exiv2::XmpData noXmp;
    Exiv2::TiffParser::encode(file, nullptr, 0, Exiv2::littleEndian, alone, noIptc, noXmp);
    Exiv2::TiffParser::decode(alone, noIptc, noXmp, file.mmap(), file.size());

    const auto isParsed = [](const Exiv2::Exifdatum &entry) {
        return Exiv2::ExifTags::isMakerGroup(entry.groupName()) || entry.groupName() == "MakerNote";
    };
    for (auto next = exif.begin(); next != exif.end();)
        next = isParsed(*next) ? exif.erase(next) : std::next(next);
    for (const Exiv2::Exifdatum &entry : alone)
        if (isParsed(entry))
            exif.add(entry);
}

} // namespace

void prepareExiv2()
{
    static std::once_flag once;
    std::call_once(once, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
#if defined(EXV_ENABLE_BMFF) && !EXIV2_TEST_VERSION(0, 28, 3)
        Exiv2::enableBMFF(); // Later versions read these files without this call.
#endif
    });
}

Exiv2Lock::Exiv2Lock() : m_lock(exiv2Mutex)
{
    prepareExiv2();
    Exiv2::XmpProperties::unregisterNs();
}

QString exifText(const std::string &stored)
{
    const QByteArrayView bytes(stored.c_str());
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
}

std::unique_ptr<Exiv2::Image> withMetadata(const QString &path, const Exiv2Lock & /*lock*/)
{
    const QFileInfo file(path);
    if (!file.isFile()) // Reading a pipe would block with the lock held.
        throw Error(Text::tr("not an ordinary file"));
    // Absolute, because exiv2 takes some relative paths for addresses, and "-" for the standard input.
    const std::string name = QFile::encodeName(file.absoluteFilePath()).toStdString();
    std::unique_ptr<Exiv2::Image> image(Exiv2::ImageFactory::open(name).release());
    attempt([&] { image->readMetadata(); });
    if (image->exifData().empty() || image->xmpData().empty())
        attempt([&] { readJxlBoxes(path, *image); });
    if (image->mimeType() == "image/x-canon-crw")
        restoreCameraClock(image->exifData());
    attempt([&] { rereadNikonNote(image->exifData()); });
    return image;
}

} // namespace calotype
