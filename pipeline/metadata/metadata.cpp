#include "pipeline/metadata/metadata.h"

#include "pipeline/core/error.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/metadata_filter.h"
#include "pipeline/metadata/xmp.h"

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

Exiv2::XmpData entriesOf(const QByteArray &packet, const Exiv2Lock & /*lock*/)
{
    Exiv2::XmpData entries;
    attempt([&] { Exiv2::XmpParser::decode(entries, packet.toStdString()); });
    return entries;
}

QString copyrightIn(const Exiv2::ExifData &exif)
{
    const auto found = exif.findKey(Exiv2::ExifKey("Exif.Image.Copyright"));
    return found == exif.end() ? QString() : exifText(found->toString()).trimmed();
}

} // namespace

Maker makerOf(const QString &path)
{
    Exiv2::ExifData exif;
    attempt([&] { exif = withMetadata(path, Exiv2Lock())->exifData(); });
    if (exif["Exif.Image.Software"].toString() == software)
        return Maker::Calotype;
    return exif["Exif.Image.Make"].count() + exif["Exif.Image.Model"].count() > 0 ? Maker::Camera : Maker::Unknown;
}

ExifHints ExifHints::of(QByteArrayView exif)
{
    const Exiv2Lock lock;
    Exiv2::ExifData entries;
    attempt([&] { Exiv2::ExifParser::decode(entries, exiv2Bytes(exif), exif.size()); });
    const auto text = [&](const char *key) { return QByteArray::fromStdString(entries[key].toString()); };
    return {std::max(1, text("Exif.Image.Orientation").toInt()),
            text("Exif.Iop.InteroperabilityIndex").startsWith("R03") || text("Exif.Photo.ColorSpace") == "2"};
}

struct Metadata::Data {
    Exiv2::ExifData exif;
    Exiv2::IptcData iptc;
    QByteArray xmpPacket; // Serialised, since exiv2's entries are valid only while the lock is held.
    Exiv2::ByteOrder byteOrder = Exiv2::littleEndian; // The original's, on which its maker note may rely.

    void carryOver(const QString &path, Exiv2::XmpData &xmp, const Exiv2Lock &lock)
    {
        const auto image = withMetadata(path, lock);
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
    void annotate(const Annotations &wanted, Exiv2::XmpData &xmp)
    {
        XmpPacket packet(packetOf(xmp));
        const Annotations inXmp = annotationsIn(packet);
        // What the user was shown, as embeddedXmp() has it.
        const Annotations carried = annotationsIn(packet, {.copyright = copyrightIn(exif)});
        if (inXmp != wanted) {
            storeAnnotations(packet, inXmp, wanted);
            Exiv2::XmpParser::decode(xmp, packet.bytes().toStdString());
        }
        removeSuperseded(carried, wanted, exif, iptc, xmp);
        if (wanted.copyright != carried.copyright && !wanted.copyright.isEmpty())
            exif["Exif.Image.Copyright"] = wanted.copyright.toStdString();
    }
};

Metadata::Metadata(const QString &original, KeptMetadata kept, const std::optional<Annotations> &annotations,
                   const Output &output)
    : m_data(std::make_unique<Data>())
{
    const Exiv2Lock lock;
    if (kept == KeptMetadata::None)
        return;
    Exiv2::XmpData xmp;
    if (!original.isEmpty())
        attempt([&] { m_data->carryOver(original, xmp, lock); });
    if (annotations)
        attempt([&] { m_data->annotate(*annotations, xmp); });
    if (kept == KeptMetadata::AllButLocation)
        removeLocation(m_data->exif, m_data->iptc, xmp);
    attempt([&] { m_data->xmpPacket = packetOf(xmp); });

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
    entries["Exif.Photo.ColorSpace"] = output.isSrgb ? std::uint16_t(1) : uncalibrated;
    entries["Exif.Photo.PixelXDimension"] = std::uint32_t(output.size.width());
    entries["Exif.Photo.PixelYDimension"] = std::uint32_t(output.size.height());
    if (output.isJpeg) {
        // EXIF requires these two of a JPEG: luminance and any chroma, centred on each other.
        entries["Exif.Photo.ComponentsConfiguration"] = output.isGrey ? "1 0 0 0" : "1 2 3 0";
        entries["Exif.Image.YCbCrPositioning"] = std::uint16_t(1);
    }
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
    if (m_data->xmpPacket.size() <= mostBytes)
        return m_data->xmpPacket;
    const Exiv2Lock lock;
    return fitted(entriesOf(m_data->xmpPacket, lock), mostBytes, packetOf);
}

QByteArray Metadata::allAsXmp() const
{
    const Exiv2Lock lock;
    Exiv2::XmpData entries = entriesOf(m_data->xmpPacket, lock);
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
        const Exiv2Lock lock;
        const auto image = Exiv2::ImageFactory::open(exiv2Bytes(tiff), tiff.size());
        image->readMetadata();
        for (const Exiv2::Exifdatum &entry : m_data->exif)
            image->exifData()[entry.key()] = entry;
        image->setXmpData(entriesOf(m_data->xmpPacket, lock));
        image->setIptcData(m_data->iptc);
        image->writeMetadata();
        result = toBytes(image->io().mmap(), image->io().size());
    });
    return result;
}

} // namespace calotype
