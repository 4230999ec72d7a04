#include "pipeline/metadata/metadata.h"

#include "pipeline/core/error.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/metadata_filter.h"
#include "pipeline/metadata/older_fields.h"
#include "pipeline/metadata/placed_tags.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/metadata/shooting_exif.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <QFileInfo>

#include <exiv2/exiv2.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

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

Exiv2::URational fractionOf(double number)
{
    const auto thousandths = std::uint32_t(std::clamp(std::round(1000 * number), 1.0, 4e9));
    const std::uint32_t common = std::gcd(thousandths, 1000U);
    return {thousandths / common, 1000 / common};
}

// Without the editors' histories, which are long and never exported. One that cannot be read is passed over.
std::vector<XmpPacket> readSidecars(const QStringList &paths)
{
    std::vector<XmpPacket> packets;
    for (const QString &path : paths) {
        if (!QFileInfo::exists(path))
            continue;
        attempt([&] {
            XmpPacket packet = readXmpFile(path);
            packet.removeIf([](const XmlNode::Name &name) {
                return (name.uri.startsWith("urn:calotype:") && name.uri != schemas::markNotes.uri) ||
                       name.uri == schemas::darktable.uri || name.uri.contains("/camera-raw-");
            });
            packets.push_back(std::move(packet));
        });
    }
    return packets;
}

// Gathers what is said of a photo. It lives while exiv2's lock is held.
struct Collector {
    const Exiv2Lock &lock;
    Exiv2::ExifData &exif;
    Exiv2::IptcData &iptc;
    Exiv2::XmpData xmp{};
    Exiv2::ByteOrder byteOrder = Exiv2::littleEndian;
    int orientation = 1;
    QDateTime taken{};
    ExportedKeywords keywords{};

    void addOriginal(const QString &path)
    {
        auto image = withMetadata(path, lock);
        if (image->byteOrder() == Exiv2::bigEndian)
            byteOrder = Exiv2::bigEndian;
        exif = lastingExif(image->exifData());
        iptc = lastingIptc(image->iptcData());
        xmp = lastingXmp(image->xmpData());
        removeEmpty(xmp); // A camera's blank caption does not clear the one in the older fields.

        const ExifFile file(std::move(image));
        orientation = file.orientation();
        taken = Shooting::of(file).taken;
        // Only XMP has a place in every format.
        const Exiv2::XmpData older = olderFieldsAsXmp(exif, iptc);
        keywords.add(XmpPacket(packetOf(older)));
        keywords.add(XmpPacket(packetOf(xmp)));
        addMissing(older, xmp);
    }

    void addSidecar(const XmpPacket &packet)
    {
        keywords.add(packet);
        Exiv2::XmpData entries = lastingXmp(entriesOf(packet.bytes(), lock));
        attempt([&] { storePosition(entries, exif, xmp); });
        // The marks, the time and the position come in other ways, and the shooting data are only a copy.
        removeKeys(entries, R"(Xmp\.((exif|tiff)\..*|photoshop\.(DateCreated|LabelColor)|xmp\.(Rating|Label)|)"
                            R"(dc\.subject|digiKam\.(Color|Pick)Label|xmpDM\.(pick|good)))");
        addMissing(xmp, entries);
        xmp = entries;
        updateCopies(packet); // Now, as exiv2 forgets a text that has been cleared.
    }

    // `shifted` may be ahead of the sidecars.
    void correctTime(const std::vector<XmpPacket> &sidecars, const QDateTime &shifted)
    {
        std::optional<CaptureTime> time = correctedTime(sidecars, taken);
        if (shifted.isValid() && (!time || time->clock != shifted.addMSecs(-shifted.time().msec())))
            time = time.value_or(CaptureTime()).movedTo(shifted);
        if (time && time->isOurs) {
            CaptureTime camera = CaptureTime::in(XmpPacket(packetOf(xmp))).value_or(CaptureTime());
            const auto takeFromExif = [&](const char *key, QString &text) {
                if (const auto found = exif.findKey(Exiv2::ExifKey(key)); found != exif.end())
                    text = exifText(found->toString()).trimmed();
            };
            takeFromExif("Exif.Photo.OffsetTimeOriginal", camera.zone);
            takeFromExif("Exif.Photo.SubSecTimeOriginal", camera.fraction);
            if (!time->zone.isEmpty())
                camera.zone = time->zone;
            // A camera that knows no zone may fill the field with blanks.
            time = CaptureTime::parse(camera.movedTo(time->exact()).xmpText()).value_or(*time);
        }
        if (time)
            storeTime(*time, exif, iptc, xmp);
    }

    // In the same fields as a sidecar has them.
    void annotate(const std::optional<Annotations> &annotations)
    {
        XmpPacket packet(packetOf(xmp));
        Annotations carried = annotationsIn(packet, annotationsIn(exifCaptionAndCreator(exif)));
        const Annotations wanted = annotations.value_or(carried);
        // Keywords and the time have ways of their own, and collections are nobody else's business.
        carried.keywords = wanted.keywords;
        carried.taken = wanted.taken;
        carried.collections = wanted.collections;
        storeAnnotations(packet, carried, wanted);
        packet.remove(schemas::markNotes, "caption");
        const QStringList removed = keywords.store(packet, wanted.keywords);
        // An empty field clears its copies, and its translations.
        for (const auto &[name, isEmpty] :
             {std::pair("title", wanted.title.isEmpty()), std::pair("rights", wanted.copyright.isEmpty()),
              std::pair("description", wanted.caption.isEmpty() && !carried.caption.isEmpty())})
            if (isEmpty)
                packet.setItems(schemas::dublinCore, QLatin1String(name), XmpValue::Form::Bag, {});
        xmp = entriesOf(packet.bytes(), lock);
        updateCopies(packet);

        removeRegionsNamed(xmp, removed);
        removeStrayKeywords(xmp, removed);
        if (wanted.rating != carried.rating) {
            removeKeys(exif, R"(Exif\.Image\.Rating.*)");
            removeKeys(xmp, R"(Xmp\.(MicrosoftPhoto\.Rating|acdsee\.rating))");
        }
    }

    void updateCopies(const XmpPacket &packet)
    {
        storeInOlderFields(packet, exif, iptc);
        for (const auto &[name, copy] : {std::pair("rights", "Copyright"), std::pair("creator", "Artist"),
                                         std::pair("description", "ImageDescription")})
            if (packet.property(schemas::dublinCore, QLatin1String(name)))
                removeKeys(xmp, (std::string("Xmp.tiff.") + copy).c_str());
    }
};

// Readers take IPTC for Latin-1 unless it says otherwise. Its datasets must be in order.
void completeIptc(Exiv2::IptcData &iptc)
{
    removeKeys(iptc, R"(Iptc\.(Envelope\.(ModelVersion|CharacterSet)|Application2\.RecordVersion))");
    if (iptc.empty())
        return;
    iptc["Iptc.Envelope.ModelVersion"] = std::uint16_t(4);
    iptc["Iptc.Envelope.CharacterSet"] = "\x1b%G";
    iptc["Iptc.Application2.RecordVersion"] = std::uint16_t(4);
    std::stable_sort(iptc.begin(), iptc.end(), [](const Exiv2::Iptcdatum &first, const Exiv2::Iptcdatum &second) {
        return std::pair(first.record(), first.tag()) < std::pair(second.record(), second.tag());
    });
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
};

Metadata::Metadata(const QString &original, KeptMetadata kept, const std::optional<Annotations> &annotations,
                   const Output &output, const QStringList &sidecars)
    : m_data(std::make_unique<Data>())
{
    if (kept == KeptMetadata::None)
        return;
    const std::vector<XmpPacket> packets = readSidecars(sidecars);
    const Exiv2Lock lock;
    Collector all{lock, m_data->exif, m_data->iptc};
    if (!original.isEmpty())
        attempt([&] { all.addOriginal(original); });
    for (const XmpPacket &packet : packets)
        attempt([&] { all.addSidecar(packet); });
    attempt([&] { all.correctTime(packets, annotations ? annotations->taken : QDateTime()); });
    attempt([&] { all.annotate(annotations); });
    attempt([&] { movePanorama(all.xmp, output.placement, output.size); });
    attempt([&] { moveRegions(all.xmp, output.placement, output.size, all.orientation); });
    if (kept == KeptMetadata::AllButLocation)
        removeUnknown(all.exif, all.iptc, all.xmp);
    removeEmpty(all.xmp);
    completeIptc(all.iptc);
    m_data->byteOrder = all.byteOrder;
    attempt([&] { m_data->xmpPacket = packetOf(all.xmp); });

    constexpr std::uint16_t uncalibrated = 0xffff;
    constexpr std::uint16_t inches = 2;
    Exiv2::ExifData &entries = m_data->exif;
    entries["Exif.Image.Software"] = software;
    entries["Exif.Image.Orientation"] = std::uint16_t(1);
    entries["Exif.Image.XResolution"] = fractionOf(output.resolution.width());
    entries["Exif.Image.YResolution"] = fractionOf(output.resolution.height());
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
    Exiv2::XmpData converted;
    if (!m_data->exif.empty())
        attempt([&] { Exiv2::copyExifToXmp(withUtf8Text(m_data->exif), converted); });
    addMissing(converted, entries);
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
