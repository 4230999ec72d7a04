#include "pipeline/io/metadata.h"

#include "pipeline/edit/annotations_xmp.h"
#include "pipeline/error.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/exiv2_setup.h"
#include "pipeline/io/formats/jxl_boxes.h"
#include "pipeline/io/metadata_filter.h"

#include <QFile>
#include <QFileInfo>

#include <exiv2/exiv2.hpp>

#include <algorithm>
#include <map>

namespace calotype {
namespace {

constexpr const char *software = "Calotype";

QByteArray toBytes(const void *data, std::size_t size)
{
    return {static_cast<const char *>(data), qsizetype(size)};
}

const Exiv2::byte *exiv2Bytes(QByteArrayView bytes)
{
    return reinterpret_cast<const Exiv2::byte *>(bytes.data());
}

// The parts of an XMP structure, and the repeats of an IPTC key, go together.
template <typename Entries>
void eraseLargest(Entries &entries)
{
    const auto property = [](const auto &entry) { return entry.key().substr(0, entry.key().find_first_of("[/")); };
    std::map<std::string, std::size_t> sizes;
    for (const auto &entry : entries)
        sizes[property(entry)] += entry.key().size() + entry.size();
    const auto largest = std::ranges::max_element(sizes, {}, [](const auto &pair) { return pair.second; });
    for (auto entry = entries.begin(); entry != entries.end();)
        entry = property(*entry) == largest->first ? entries.erase(entry) : std::next(entry);
}

// Metadata that exiv2 cannot read or write never stops a photo from being opened or exported.
template <typename Function>
void attempt(Function function)
{
    try {
        function();
    } catch (const std::exception &) {
        return;
    }
}

template <typename Entries, typename Serialise>
QByteArray fitted(Entries entries, qsizetype mostBytes, Serialise serialise)
{
    for (; !entries.empty(); eraseLargest(entries)) {
        QByteArray bytes;
        attempt([&] { bytes = serialise(entries); });
        if (bytes.size() <= mostBytes)
            return bytes;
    }
    return {};
}

QByteArray packetOf(const Exiv2::XmpData &entries)
{
    std::string packet;
    Exiv2::XmpParser::encode(packet, entries, Exiv2::XmpParser::useCompactFormat, 1);
    return QByteArray::fromStdString(packet);
}

// exiv2 0.27 passes over a JPEG XL's compressed boxes, which are the usual kind.
void readJxlBoxes(const QString &path, Exiv2::Image &image)
{
    const JxlBoxes boxes = JxlBoxes::of(path);
    if (!boxes.exif.isEmpty())
        image.setByteOrder(Exiv2::ExifParser::decode(image.exifData(), exiv2Bytes(boxes.exif), boxes.exif.size()));
    if (!boxes.xmp.isEmpty())
        Exiv2::XmpParser::decode(image.xmpData(), boxes.xmp.toStdString());
}

auto withMetadata(const QString &path)
{
    // Absolute, because exiv2 takes some relative paths for addresses.
    auto image = Exiv2::ImageFactory::open(QFile::encodeName(QFileInfo(path).absoluteFilePath()).toStdString());
    attempt([&] { image->readMetadata(); }); // What it has read before a flaw is still good.
    attempt([&] { readJxlBoxes(path, *image); });
    return image;
}

} // namespace

Maker makerOf(const QString &path)
{
    prepareExiv2();
    Exiv2::ExifData exif;
    attempt([&] { exif = withMetadata(path)->exifData(); });
    if (exif["Exif.Image.Software"].toString() == software)
        return Maker::Calotype;
    return exif["Exif.Image.Make"].count() + exif["Exif.Image.Model"].count() > 0 ? Maker::Camera : Maker::Unknown;
}

ExifHints ExifHints::of(QByteArrayView exif)
{
    prepareExiv2();
    Exiv2::ExifData entries;
    attempt([&] { Exiv2::ExifParser::decode(entries, exiv2Bytes(exif), exif.size()); });
    const auto text = [&](const char *key) { return QByteArray::fromStdString(entries[key].toString()); };
    return {std::max(1, text("Exif.Image.Orientation").toInt()),
            text("Exif.Iop.InteroperabilityIndex").startsWith("R03") || text("Exif.Photo.ColorSpace") == "2"};
}

struct Metadata::Data {
    Exiv2::ExifData exif;
    Exiv2::XmpData xmp;
    Exiv2::IptcData iptc;
    Exiv2::ByteOrder byteOrder = Exiv2::littleEndian; // The original's, on which its maker note may rely.

    void carryOver(const QString &path)
    {
        const auto image = withMetadata(path);
        if (image->byteOrder() == Exiv2::bigEndian)
            byteOrder = Exiv2::bigEndian;
        exif = lastingExif(image->exifData());
        iptc = lastingIptc(image->iptcData());
        xmp = lastingXmp(image->xmpData());

        // Only XMP has a place in every format.
        Exiv2::XmpData converted;
        Exiv2::copyIptcToXmp(iptc, converted);
        for (const Exiv2::Xmpdatum &entry : converted)
            if (xmp.findKey(Exiv2::XmpKey(entry.key())) == xmp.end())
                xmp.add(entry);
    }

    // In the same fields as a sidecar has them.
    void annotate(const Annotations &wanted)
    {
        XmpPacket packet(packetOf(xmp));
        const Annotations carried = annotationsIn(packet);
        if (carried == wanted)
            return;
        storeAnnotations(packet, carried, wanted);
        Exiv2::XmpParser::decode(xmp, packet.bytes().toStdString());
        removeSuperseded(carried, wanted, exif, iptc, xmp);
        if (wanted.copyright != carried.copyright && !wanted.copyright.isEmpty())
            exif["Exif.Image.Copyright"] = wanted.copyright.toStdString();
    }
};

Metadata::Metadata(const Encoding &encoding, QSize size) : m_data(std::make_unique<Data>())
{
    prepareExiv2();
    if (encoding.metadata == KeptMetadata::None)
        return;
    if (!encoding.metadataFrom.isEmpty())
        attempt([&] { m_data->carryOver(encoding.metadataFrom); });
    if (encoding.annotations)
        attempt([&] { m_data->annotate(*encoding.annotations); });
    if (encoding.metadata == KeptMetadata::AllButLocation)
        removeLocation(m_data->exif, m_data->iptc, m_data->xmp);

    constexpr std::uint16_t uncalibrated = 0xffff;
    constexpr std::uint16_t inches = 2;
    const Exiv2::URational resolution(dotsPerInch, 1);
    Exiv2::ExifData &entries = m_data->exif;
    entries["Exif.Image.Software"] = software;
    entries["Exif.Image.Orientation"] = std::uint16_t(1);
    entries["Exif.Image.XResolution"] = resolution;
    entries["Exif.Image.YResolution"] = resolution;
    entries["Exif.Image.ResolutionUnit"] = inches;
    entries["Exif.Photo.ExifVersion"] = "48 50 51 50";     // "0232"
    entries["Exif.Photo.FlashpixVersion"] = "48 49 48 48"; // "0100"
    entries["Exif.Photo.ColorSpace"] = encoding.profile.isSrgb() ? std::uint16_t(1) : uncalibrated;
    entries["Exif.Photo.PixelXDimension"] = std::uint32_t(size.width());
    entries["Exif.Photo.PixelYDimension"] = std::uint32_t(size.height());
}

Metadata::~Metadata() = default;

QByteArray Metadata::exif(qsizetype mostBytes) const
{
    const auto serialise = [this](Exiv2::ExifData &entries) {
        // Not ExifParser, which above 64 kB drops large entries of its own choosing.
        Exiv2::MemIo memory;
        Exiv2::IptcData noIptc;
        Exiv2::XmpData noXmp;
        Exiv2::TiffParser::encode(memory, nullptr, 0, m_data->byteOrder, entries, noIptc, noXmp);
        return toBytes(memory.mmap(), memory.size());
    };
    QByteArray whole = fitted(m_data->exif, anySize, serialise);
    if (!whole.isEmpty() && whole.size() <= mostBytes)
        return whole;
    return fitted(withoutMakerNote(m_data->exif), mostBytes, serialise);
}

QByteArray Metadata::xmp(qsizetype mostBytes) const
{
    return fitted(m_data->xmp, mostBytes, packetOf);
}

QByteArray Metadata::allAsXmp() const
{
    Exiv2::XmpData entries = m_data->xmp;
    if (!m_data->exif.empty())
        attempt([&] { Exiv2::copyExifToXmp(withUtf8Text(m_data->exif), entries); });
    return fitted(entries, anySize, packetOf);
}

QByteArray Metadata::iptcResource(qsizetype mostBytes) const
{
    return fitted(m_data->iptc, mostBytes, [](const Exiv2::IptcData &entries) {
        const Exiv2::DataBuf resource = Exiv2::Photoshop::setIptcIrb(nullptr, 0, entries);
#if EXIV2_TEST_VERSION(0, 28, 0)
        return toBytes(resource.c_data(), resource.size());
#else
        return toBytes(resource.pData_, resource.size_);
#endif
    });
}

QByteArray Metadata::addedToTiff(const QByteArray &tiff) const
{
    QByteArray result = tiff;
    attempt([&] {
        const auto image = Exiv2::ImageFactory::open(exiv2Bytes(tiff), tiff.size());
        image->readMetadata();
        for (const Exiv2::Exifdatum &entry : m_data->exif)
            image->exifData()[entry.key()] = entry;
        image->setXmpData(m_data->xmp);
        image->setIptcData(m_data->iptc);
        image->writeMetadata();
        result = toBytes(image->io().mmap(), image->io().size());
    });
    return result;
}

} // namespace calotype
