#include "pipeline/metadata/older_fields.h"

#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/metadata_filter.h"
#include "pipeline/metadata/xml_tree.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <exiv2/convert.hpp>

#include <cmath>

namespace calotype {
namespace {

using namespace schemas;

struct Counterparts {
    XmpSchema schema;
    QString name;
    std::string iptc;
    qsizetype iptcBytes; // The most that the standard allows.
    bool isList = false;
    std::string exif{};
    std::string windows{}; // EXIF too, in UTF-16. It is kept in step, but not added.
};

const std::vector<Counterparts> &counterparts()
{
    static const XmpSchema core{"Iptc4xmpCore", "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"};
    static const std::vector<Counterparts> all{{dublinCore, "title", "ObjectName", 64, false, {}, "XPTitle"},
                                               {dublinCore, "description", "Caption", 2000, false, "ImageDescription"},
                                               {dublinCore, "creator", "Byline", 32, true, "Artist", "XPAuthor"},
                                               {dublinCore, "rights", "Copyright", 128, false, "Copyright"},
                                               {dublinCore, "subject", "Keywords", 64, true, {}, "XPKeywords"},
                                               {photoshop, "Headline", "Headline", 256},
                                               {photoshop, "CaptionWriter", "Writer", 32},
                                               {photoshop, "AuthorsPosition", "BylineTitle", 32},
                                               {photoshop, "Credit", "Credit", 32},
                                               {photoshop, "Source", "Source", 32},
                                               {photoshop, "Instructions", "SpecialInstructions", 256},
                                               {photoshop, "TransmissionReference", "TransmissionReference", 32},
                                               {photoshop, "Category", "Category", 3},
                                               {photoshop, "SupplementalCategories", "SuppCategory", 32, true},
                                               {photoshop, "City", "City", 32},
                                               {photoshop, "State", "ProvinceState", 32},
                                               {photoshop, "Country", "CountryName", 64},
                                               {core, "Location", "SubLocation", 32},
                                               {core, "CountryCode", "CountryCode", 3}};
    return all;
}

QString windowsText(const Exiv2::ExifData &exif, const char *key)
{
    const auto found = exif.findKey(Exiv2::ExifKey(key));
    if (found == exif.end())
        return {};
    QByteArray bytes(qsizetype(found->size()), '\0');
    found->copy(reinterpret_cast<Exiv2::byte *>(bytes.data()), Exiv2::littleEndian);
    return QString(QStringDecoder(QStringDecoder::Utf16LE).decode(bytes)).section(QChar::Null, 0, 0).trimmed();
}

void storeInExif(const Counterparts &field, const QString &text, Exiv2::ExifData &exif)
{
    if (const std::string key = "Exif.Image." + field.exif; !field.exif.empty()) {
        if (text.isEmpty())
            removeKeys(exif, key.c_str());
        else if (exifText(exif[key].toString()).trimmed() != text)
            exif[key] = text.toStdString();
    }
    const std::string key = "Exif.Image." + field.windows;
    if (field.windows.empty() || exif.findKey(Exiv2::ExifKey(key)) == exif.end())
        return;
    removeKeys(exif, key.c_str());
    if (text.isEmpty())
        return;
    const QByteArray bytes = QStringEncoder(QStringEncoder::Utf16LE).encode(QString(text + QChar(QChar::Null)));
    const Exiv2::DataValue value(exiv2Bytes(bytes), bytes.size(), Exiv2::littleEndian, Exiv2::unsignedByte);
    exif.add(Exiv2::ExifKey(key), &value);
}

void addToIptc(const std::string &name, const QByteArray &text, Exiv2::IptcData &iptc)
{
    Exiv2::StringValue value(text.toStdString());
    iptc.add(Exiv2::IptcKey("Iptc.Application2." + name), &value);
}

void storeInIptc(const Counterparts &field, const QStringList &texts, Exiv2::IptcData &iptc)
{
    removeKeys(iptc, ("Iptc.Application2." + field.iptc).c_str());
    for (const QString &text : texts) {
        QByteArray bytes = text.toUtf8().left(field.iptcBytes);
        while (!bytes.isValidUtf8())
            bytes.chop(1);
        if (!bytes.isEmpty())
            addToIptc(field.iptc, bytes, iptc);
    }
}

// In degrees north or east. Nothing unless it is whole.
std::optional<double> coordinateIn(const Exiv2::ExifData &exif, const std::string &name)
{
    const auto parts = exif.findKey(Exiv2::ExifKey("Exif.GPSInfo." + name));
    const auto side = exif.findKey(Exiv2::ExifKey("Exif.GPSInfo." + name + "Ref"));
    if (parts == exif.end() || side == exif.end() || parts->count() != 3)
        return std::nullopt;
    const double degrees = parts->toFloat(0) + parts->toFloat(1) / 60.0 + parts->toFloat(2) / 3600.0;
    return side->toString() == "S" || side->toString() == "W" ? -degrees : degrees;
}

} // namespace

Exiv2::XmpData olderFieldsAsXmp(const Exiv2::ExifData &exif, const Exiv2::IptcData &iptc)
{
    Exiv2::XmpData fromExif;
    const auto addText = [&](const char *key, const QString &text) {
        if (text.isEmpty())
            return;
        Exiv2::LangAltValue value;
        value.value_["x-default"] = plainXmlText(text).toStdString();
        fromExif.add(Exiv2::XmpKey(key), &value);
    };
    if (const auto found = exif.findKey(Exiv2::ExifKey("Exif.Image.Copyright")); found != exif.end())
        addText("Xmp.dc.rights", exifText(found->toString()).trimmed());
    addText("Xmp.dc.title", windowsText(exif, "Exif.Image.XPTitle"));
    for (const QString &keyword : windowsText(exif, "Exif.Image.XPKeywords").split(';', Qt::SkipEmptyParts))
        fromExif["Xmp.dc.subject"] = plainXmlText(keyword.trimmed()).toStdString();

    // Whatever character set it claims: one byte that XML cannot hold would make the whole packet fail.
    Exiv2::IptcData inUtf8 = iptc;
    for (Exiv2::Iptcdatum &entry : inUtf8)
        if (entry.typeId() == Exiv2::string)
            entry.setValue(plainXmlText(exifText(entry.toString())).toStdString());
    Exiv2::XmpData converted;
    Exiv2::copyIptcToXmp(inUtf8, converted, "UTF-8");
    addMissing(fromExif, converted);
    return converted;
}

XmpPacket exifCaptionAndCreator(const Exiv2::ExifData &exif)
{
    const auto textOf = [&](const char *key) {
        const auto found = exif.findKey(Exiv2::ExifKey(key));
        const bool isText = found != exif.end() && found->typeId() == Exiv2::asciiString;
        return isText ? plainXmlText(exifText(found->toString())).trimmed() : QString();
    };
    XmpPacket packet({});
    const QString caption = textOf("Exif.Image.ImageDescription");
    const bool namesCamera = caption == textOf("Exif.Image.Model") || caption == textOf("Exif.Image.Make");
    if (!caption.isEmpty() && !namesCamera && !isArrayLayout(caption))
        packet.setText(dublinCore, "description", caption);
    for (const QString &creator : {windowsText(exif, "Exif.Image.XPAuthor"), textOf("Exif.Image.Artist")})
        if (!creator.isEmpty())
            packet.setText(dublinCore, "creator", creator);
    return packet;
}

void storeInOlderFields(const XmpPacket &packet, Exiv2::ExifData &exif, Exiv2::IptcData &iptc)
{
    for (Exiv2::Iptcdatum &entry : iptc)
        if (entry.typeId() == Exiv2::string)
            entry.setValue(exifText(entry.toString()).toStdString());
    for (const Counterparts &field : counterparts()) {
        const std::optional<QString> text = packet.text(field.schema, field.name);
        if (!text)
            continue;
        const QStringList texts = field.isList ? packet.items(field.schema, field.name) : QStringList(*text);
        storeInExif(field, texts.join("; "), exif);
        storeInIptc(field, texts, iptc);
    }
}

void storeTime(const CaptureTime &time, Exiv2::ExifData &exif, Exiv2::IptcData &iptc, Exiv2::XmpData &xmp)
{
    const QString stamp = time.xmpText().left(19);
    // The camera's zone may be the very thing that was wrong.
    removeKeys(exif, R"(Exif\.Photo\.OffsetTimeOriginal)");
    exif["Exif.Photo.DateTimeOriginal"] = QString(stamp).replace('-', ':').replace('T', ' ').toStdString();
    if (!time.zone.isEmpty())
        exif["Exif.Photo.OffsetTimeOriginal"] = time.zone.toStdString();
    if (!time.fraction.isEmpty())
        exif["Exif.Photo.SubSecTimeOriginal"] = time.fraction.toStdString();

    removeKeys(iptc, R"(Iptc\.Application2\.(Date|Time)Created)");
    addToIptc("DateCreated", stamp.left(10).remove('-').toLatin1(), iptc);
    addToIptc("TimeCreated", QString(stamp.mid(11) + time.zone).remove(':').toLatin1(), iptc);
    xmp["Xmp.exif.DateTimeOriginal"] = time.xmpText().toStdString();
    xmp["Xmp.photoshop.DateCreated"] = time.xmpText().toStdString();
}

void storePosition(const Exiv2::XmpData &sidecar, Exiv2::ExifData &exif, Exiv2::XmpData &xmp)
{
    Exiv2::XmpData position = sidecar;
    removeKeys(position, R"((?!Xmp\.exif\.GPS).*)");
    Exiv2::ExifData converted;
    Exiv2::copyXmpToExif(position, converted);
    removeKeys(converted, R"((?!Exif\.GPSInfo\.).*)");
    bool hasMoved = false;
    for (const char *name : {"GPSLatitude", "GPSLongitude"}) {
        constexpr double aMetre = 1e-5;
        const std::optional<double> now = coordinateIn(converted, name);
        const std::optional<double> before = coordinateIn(exif, name);
        if (!now)
            return;
        hasMoved = hasMoved || !before || !(std::abs(*now - *before) < aMetre);
    }
    if (hasMoved) {
        removeKeys(exif, R"(Exif\.GPSInfo\..*)");
        removeKeys(xmp, R"((?i)Xmp\.[^.]+\.(GPS.*|Latitude|Longitude))");
        exif["Exif.GPSInfo.GPSVersionID"] = "2 3 0 0";
    }
    for (const Exiv2::Exifdatum &entry : converted)
        exif[entry.key()] = entry;
    addMissing(xmp, position);
    xmp = position;
}

} // namespace calotype
