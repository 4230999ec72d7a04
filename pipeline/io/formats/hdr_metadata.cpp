#include "pipeline/io/formats/hdr_metadata.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/xmp.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr QLatin1StringView adobeUri("http://ns.adobe.com/hdr-gain-map/1.0/");
constexpr quint32 isoHasThreeChannels = 0x80;
constexpr quint32 isoUsesBaseSpace = 0x40;

Error incomplete()
{
    return Error(Text::tr("its description is damaged"));
}

float numberIn(const QString &text)
{
    bool isNumber = false;
    const float number = text.toFloat(&isNumber);
    if (!isNumber)
        throw incomplete();
    return number;
}

// `rest` is its further attributes, and all that follows them.
QByteArray descriptionWith(const QString &rest)
{
    return QStringLiteral(R"(<rdf:Description rdf:about="" xmlns:hdrgm="%1" hdrgm:Version="1.0" %2)")
        .arg(adobeUri, rest)
        .toUtf8();
}

QByteArray packetAround(const QByteArray &description)
{
    return R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)" +
           description + "</rdf:RDF></x:xmpmeta>";
}

// In stops, by Apple's "Applying Apple HDR effect to your photos". Newer phones state it; older ones give two figures
// in the maker note.
float appleHeadroom(const QByteArray &packet, const QByteArray &exif)
{
    const XmpSchema schema{"HDRGainMap", "http://ns.apple.com/HDRGainMap/1.0/"};
    if (const std::optional<QString> stated = XmpPacket(packet).text(schema, "HDRGainMapHeadroom"))
        return std::log2(numberIn(*stated));
    const qsizetype start = exif.indexOf(QByteArrayView("Apple iOS\0", 10));
    if (start < 0)
        throw incomplete();
    const ByteReader note(QByteArrayView(exif).sliced(start));
    const auto figure = [&](quint32 tag) -> std::optional<float> {
        const std::optional<qint64> place = note.entry(14, tag);
        if (!place)
            return {};
        return float(qint32(note.number(*place, 4))) / float(qint32(note.number(*place + 4, 4)));
    };
    const std::optional<float> range = figure(33);
    if (!range)
        throw incomplete();
    const float gain = figure(48).value_or(0);
    if (*range < 1)
        return std::max(gain <= 0.01F ? 1.8F - 20 * gain : 1.601F - 0.101F * gain, 0.0F);
    return std::max(gain <= 0.01F ? 3 - 70 * gain : 2.303F - 0.303F * gain, 0.0F);
}

} // namespace

quint32 ByteReader::number(qint64 place, int bytes) const
{
    if (place < 0 || place + bytes > m_bytes.size())
        throw incomplete();
    quint32 value = 0;
    for (int index = 0; index < bytes; ++index)
        value = value << 8 | quint8(m_bytes[place + (m_isBigEndian ? index : bytes - 1 - index)]);
    return value;
}

std::optional<quint32> ByteReader::entry(qint64 directory, quint32 tag) const
{
    for (qint64 index = 0; index < number(directory, 2); ++index)
        if (const qint64 place = directory + 2 + 12 * index; number(place, 2) == tag)
            return number(place + 8, 4);
    return {};
}

void appendBigEndian(QByteArray &bytes, int length, std::initializer_list<quint32> numbers)
{
    for (const quint32 number : numbers)
        for (int index = length - 1; index >= 0; --index)
            bytes += char(number >> 8 * index);
}

bool readIsoGainMap(QByteArrayView record, HdrGainMap &map)
{
    const ByteReader reader(record);
    if (reader.number(0, 2) != 0)
        throw Error(Text::tr("it is of a newer kind"));
    const quint32 flags = reader.number(4, 1);
    // Drafts, which libultrahdr followed, could give one denominator for all, and turn the direction with a flag.
    const bool sharesDenominator = (flags & 0x08) != 0;
    qint64 place = sharesDenominator ? 9 : 5;
    const auto next = [&] { return reader.number(std::exchange(place, place + 4), 4); };
    const auto fraction = [&](bool isSigned) {
        const double numerator = isSigned ? double(qint32(next())) : double(next());
        const quint32 denominator = sharesDenominator ? reader.number(5, 4) : next();
        if (denominator == 0)
            throw incomplete();
        return float(numerator / denominator);
    };
    map.baseHeadroom = fraction(false);
    map.fullHeadroom = fraction(false);
    if ((flags & 0x04) != 0 && map.baseHeadroom < map.fullHeadroom)
        std::swap(map.baseHeadroom, map.fullHeadroom);
    const qint64 firstChannel = place;
    for (int channel = 0; channel < 3; ++channel) {
        if ((flags & isoHasThreeChannels) == 0)
            place = firstChannel;
        map.coding.low[channel] = fraction(true);
        map.coding.high[channel] = fraction(true);
        map.coding.gamma[channel] = fraction(false);
        map.coding.baseOffset[channel] = fraction(true);
        map.coding.hdrOffset[channel] = fraction(true);
    }
    return (flags & isoUsesBaseSpace) != 0;
}

QByteArray isoGainMapRecord(const HdrGainMap &map)
{
    constexpr quint32 denominator = 1'000'000;
    const kernels::GainCoding &coding = map.coding;
    QByteArray record;
    appendBigEndian(record, 2, {0, 0}); // The versions of the reader that it needs, and of the writer.
    appendBigEndian(record, 1, {isoUsesBaseSpace});
    for (const double value : {map.baseHeadroom, map.fullHeadroom, coding.low[0], coding.high[0], coding.gamma[0],
                               coding.baseOffset[0], coding.hdrOffset[0]})
        appendBigEndian(record, 4, {quint32(std::lround(value * denominator)), denominator});
    return record;
}

bool readXmpGainMap(const QByteArray &packet, HdrGainMap &map)
{
    if (!packet.contains(adobeUri.latin1()))
        return false;
    const XmpPacket xmp(packet);
    const XmpSchema schema{"hdrgm", adobeUri};
    const auto figures = [&](const QString &name, std::optional<float> usual) {
        const QStringList items = xmp.items(schema, name);
        if (items.isEmpty() && usual)
            return kernels::Floats3{*usual, *usual, *usual};
        if (items.size() != 1 && items.size() != 3)
            throw incomplete();
        return kernels::Floats3{numberIn(items.first()), numberIn(items[items.size() / 2]), numberIn(items.last())};
    };
    map.coding = {figures("GainMapMin", 0), figures("GainMapMax", {}), figures("Gamma", 1),
                  figures("OffsetSDR", 1.0F / 64), figures("OffsetHDR", 1.0F / 64)};
    map.baseHeadroom = figures("HDRCapacityMin", 0)[0];
    map.fullHeadroom = figures("HDRCapacityMax", std::ranges::max(map.coding.high))[0];
    if (xmp.text(schema, "BaseRenditionIsHDR").value_or(QString()).toLower() == "true")
        std::swap(map.baseHeadroom, map.fullHeadroom);
    return true;
}

QByteArray gainMapXmp(const HdrGainMap &map)
{
    const kernels::GainCoding &coding = map.coding;
    QString attributes;
    for (const auto &[name, value] : {std::pair("GainMapMin", coding.low[0]),
                                      {"GainMapMax", coding.high[0]},
                                      {"Gamma", coding.gamma[0]},
                                      {"OffsetSDR", coding.baseOffset[0]},
                                      {"OffsetHDR", coding.hdrOffset[0]},
                                      {"HDRCapacityMin", map.baseHeadroom},
                                      {"HDRCapacityMax", map.fullHeadroom}})
        attributes += QStringLiteral(R"(hdrgm:%1="%2" )").arg(QLatin1StringView(name), QString::number(value, 'f', 6));
    return packetAround(descriptionWith(attributes + R"(hdrgm:BaseRenditionIsHDR="False"/>)"));
}

QByteArray withGainMapDirectory(const QByteArray &packet, qsizetype mapBytes)
{
    const QString item = R"(<rdf:li rdf:parseType="Resource"><Container:Item Item:Mime="image/jpeg" %1/></rdf:li>)";
    const QByteArray directory = descriptionWith(
        QStringLiteral(R"(xmlns:Container="http://ns.google.com/photos/1.0/container/" )"
                       R"(xmlns:Item="http://ns.google.com/photos/1.0/container/item/">)"
                       "<Container:Directory><rdf:Seq>%1%2</rdf:Seq></Container:Directory></rdf:Description>")
            .arg(item.arg(R"(Item:Semantic="Primary")"),
                 item.arg(QStringLiteral(R"(Item:Semantic="GainMap" Item:Length="%1")").arg(mapBytes))));
    // Not through a parser, which would refuse characters that an ordinary export keeps.
    const qsizetype rdf = packet.indexOf("<rdf:RDF");
    return rdf < 0 ? packetAround(directory) : QByteArray(packet).insert(packet.indexOf('>', rdf) + 1, directory);
}

HdrGainMap appleGainMap(const Bitmap &samples, const QByteArray &packet, const QByteArray &exif)
{
    const float stops = appleHeadroom(packet, exif);
    HdrGainMap map{
        .pixels = Bitmap(samples.size(), 1, Sample::UInt16),
        .coding = {.low = {}, .high = {stops, stops, stops}, .gamma = {1, 1, 1}, .baseOffset = {}, .hdrOffset = {}},
        .fullHeadroom = stops};
    // A sample is the share of the way from white to the peak, in BT.709's curve.
    std::array<quint16, 256> table{};
    for (std::size_t level = 0; stops > 0 && stops < 64 && level < table.size(); ++level) {
        const double signal = double(level) / 255;
        const double share = signal < 0.081 ? signal / 4.5 : std::pow((signal + 0.099) / 1.099, 1 / 0.45);
        const double gain = std::log1p(std::expm1(stops * std::log(2.0)) * share) / std::log(2.0);
        table[level] = quint16(std::lround(std::min(gain / stops, 1.0) * fullScale<quint16>));
    }
    for (int y = 0; y < samples.size().height(); ++y)
        for (qsizetype x = 0; x < samples.size().width(); ++x)
            map.pixels.row<quint16>(y)[x] = table[samples.row<quint8>(y)[x * samples.channels()]];
    return map;
}

} // namespace calotype
