#include "pipeline/metadata/metadata_filter.h"

#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/known_fields.h"

#include <QRegularExpression>

#include <exiv2/easyaccess.hpp>
#include <exiv2/exif.hpp>
#include <exiv2/iptc.hpp>
#include <exiv2/xmp_exiv2.hpp>

#include <algorithm>
#include <set>

namespace calotype {
namespace {

class KeyPattern {
public:
    explicit KeyPattern(const char *pattern) : m_expression(QRegularExpression::anchoredPattern(QLatin1String(pattern)))
    {
    }
    bool matches(const std::string &key) const { return m_expression.match(QString::fromStdString(key)).hasMatch(); }

private:
    QRegularExpression m_expression;
};

template <typename Entries, typename Predicate>
Entries chosen(const Entries &entries, Predicate wanted)
{
    Entries kept;
    for (const auto &entry : entries)
        if (wanted(entry))
            kept.add(entry);
    return kept;
}

bool inMakerNote(const Exiv2::Exifdatum &entry)
{
    return Exiv2::ExifTags::isMakerGroup(entry.groupName()) || entry.key() == "Exif.Photo.MakerNote";
}

bool lasts(const Exiv2::Exifdatum &entry, bool makerNoteIsParsed)
{
    // The first directory is mostly the file's structure, with ever more DNG tags, so it has a list of what stays.
    static const KeyPattern described(
        "Make|Model|Artist|Copyright|ImageDescription|DateTime|DocumentName|Rating.*|XP.*");
    static const KeyPattern stale("ColorSpace|Gamma|Pixel[XY]Dimension|ComponentsConfiguration|CompressedBitsPerPixel|"
                                  "CFAPattern|InteroperabilityTag|Subject(Area|Location)|FocalPlane.*Resolution.*");
    static const KeyPattern preview(".*(Preview|Thumbnail|ICCProfile|NikonCapture).*");
    // Anything larger in a maker note is a picture or a memory dump.
    constexpr std::size_t largestMakerEntry = 20'000;

    const std::string group = entry.groupName();
    if (inMakerNote(entry)) {
        const bool rebuiltFromParts = group == "Photo" && makerNoteIsParsed;
        return rebuiltFromParts || (std::size_t(entry.size()) <= largestMakerEntry && !preview.matches(entry.key()));
    }
    if (entry.count() == 0 || (entry.typeId() == Exiv2::asciiString && entry.toString().empty()))
        return false;
    if (entry.tagName() == "ImageDescription" && isArrayLayout(QString::fromStdString(entry.toString())))
        return false;
    if (group == "Image")
        return described.matches(entry.tagName());
    return group == "GPSInfo" || (group == "Photo" && !stale.matches(entry.tagName()));
}

// Raws keep some shooting data where readers of ordinary files do not look for it.
void addFromRawTags(const Exiv2::ExifData &original, Exiv2::ExifData &kept)
{
    const auto lacks = [&](const std::string &key) { return kept.findKey(Exiv2::ExifKey(key)) == kept.end(); };
    const auto move = [&](const std::string &from, const std::string &to) {
        const auto found = original.findKey(Exiv2::ExifKey("Exif.Image." + from));
        if (found != original.end() && lacks("Exif.Photo." + to))
            kept["Exif.Photo." + to] = found->value();
    };
    for (const char *tag : {"DateTimeOriginal", "ExposureTime", "FNumber", "ISOSpeedRatings", "FocalLength"})
        move(tag, tag);
    move("LensInfo", "LensSpecification");
    move("CameraSerialNumber", "BodySerialNumber");

    // Most makers store only a number for the lens, in a note that may not fit.
    static const KeyPattern lensName(R"((?!.*( or |\*OR\*)).*\d ?mm.*)");
    const auto lens = Exiv2::lensName(original);
    if (lens != original.end() && lacks("Exif.Photo.LensModel") && lensName.matches(lens->print(&original)))
        kept["Exif.Photo.LensModel"] = lens->print(&original);
}

} // namespace

bool isArrayLayout(const QString &description)
{
    return description.startsWith(R"({"shape")") || description.startsWith("shape=(") ||
           description.startsWith("ImageJ=");
}

Exiv2::ExifData lastingExif(const Exiv2::ExifData &original)
{
    const bool parsed = std::any_of(original.begin(), original.end(), [](const Exiv2::Exifdatum &entry) {
        return inMakerNote(entry) && entry.groupName() != "Photo" && entry.groupName() != "MakerNote";
    });
    Exiv2::ExifData kept = chosen(original, [parsed](const Exiv2::Exifdatum &entry) { return lasts(entry, parsed); });
    addFromRawTags(original, kept);
    return kept;
}

Exiv2::IptcData lastingIptc(const Exiv2::IptcData &original)
{
    return chosen(original, [](const Exiv2::Iptcdatum &entry) { return !entry.tagName().starts_with("Preview"); });
}

Exiv2::XmpData lastingXmp(const Exiv2::XmpData &original)
{
    // Develop settings would be applied a second time by the editor that knows them.
    static const KeyPattern settings("cr[sd]s?|calotype.*|darktable|rt|ART|bibble|dmf|blay|bopt|ON1|aas|drp|DxO.*");
    // Depth maps, gain maps and videos belong to the original's pixels.
    static const KeyPattern attachments("G(Image|Depth|Camera|Audio|Container)|Container|hdrgm|HDRGainMap|apdi|"
                                        "xmpNote|xmpGImg");
    static const KeyPattern structure(
        R"(Xmp\.(tiff\.(?!Make|Model|Artist|Copyright|ImageDescription)|dc\.format|xmp\.(Thumbnails|CreatorTool)|)"
        R"(exif(EX)?\.(ColorSpace|Gamma|Pixel[XY]Dimension|ExifVersion|NativeDigest|CFAPattern|Interop|Components|Compressed)|)"
        R"(photoshop\.(ICCProfile|ColorMode|History|DocumentAncestors|LegacyIPTCDigest|SidecarForExtension|EmbeddedXMPDigest)|)"
        R"(xmpMM\.(?!OriginalDocumentID|PreservedFileName)|digiKam\.ImageHistory|acdsee\.(rpp|dpp)).*)");
    return chosen(original, [](const Exiv2::Xmpdatum &entry) {
        return !settings.matches(entry.groupName()) && !attachments.matches(entry.groupName()) &&
               !structure.matches(entry.key());
    });
}

Exiv2::ExifData withoutMakerNote(const Exiv2::ExifData &exif)
{
    return chosen(exif, [](const Exiv2::Exifdatum &entry) { return !inMakerNote(entry); });
}

Exiv2::ExifData withUtf8Text(const Exiv2::ExifData &exif)
{
    Exiv2::ExifData converted = exif;
    for (Exiv2::Exifdatum &entry : converted)
        if (entry.typeId() == Exiv2::asciiString)
            entry.setValue(exifText(entry.toString()).toStdString());
    return converted;
}

void removeUnknown(Exiv2::ExifData &exif, Exiv2::IptcData &iptc, Exiv2::XmpData &xmp)
{
    const auto isKnown = [](const auto &entry) { return isKnownField(entry.key()); };
    exif = chosen(exif, isKnown);
    iptc = chosen(iptc, isKnown);
    xmp = chosen(xmp, isKnown);
}

void removeEmpty(Exiv2::XmpData &xmp)
{
    // A text with nothing in it may be the head of a structure, and a list can have no gap.
    xmp = chosen(xmp, [](const Exiv2::Xmpdatum &entry) {
        return entry.typeId() == Exiv2::xmpText || entry.key().ends_with(']') ||
               !textsOf(entry).join(QString()).isEmpty();
    });
}

void removeStrayKeywords(Exiv2::XmpData &xmp, const QStringList &keywords)
{
    // A city stays the city when it is no longer a keyword, and a number is more likely a measurement.
    static const KeyPattern otherMeaning(
        R"(Xmp\.(exif|exifEX|aux|GPano)\..*|.*(Location|Region|City|State|Country).*)");
    static const QRegularExpression between("[|/;,<>]");
    static const QRegularExpression letter(R"(\pL)");
    const QStringList words = keywords.filter(letter);
    const auto hasOne = [&](const QString &text) {
        return std::ranges::any_of(text.split(between) << text,
                                   [&](const QString &part) { return words.contains(part.trimmed()); });
    };
    for (Exiv2::Xmpdatum &entry : xmp) {
        if (words.isEmpty() || isKnownField(entry.key()) || otherMeaning.matches(entry.key()))
            continue;
        QStringList texts = textsOf(entry);
        if (texts.removeIf(hasOne) == 0)
            continue;
        // It is emptied and not erased, as it may be an item of a list, which can have no gap.
        const auto value = Exiv2::Value::create(entry.typeId());
        for (const QString &text : std::as_const(texts))
            value->read(text.toStdString());
        entry.setValue(value.get());
    }
}

template <typename Entries>
void removeKeys(Entries &entries, const char *pattern)
{
    const KeyPattern unwanted(pattern);
    entries = chosen(entries, [&](const auto &entry) { return !unwanted.matches(entry.key()); });
}

template void removeKeys(Exiv2::ExifData &, const char *);
template void removeKeys(Exiv2::IptcData &, const char *);
template void removeKeys(Exiv2::XmpData &, const char *);

void addMissing(const Exiv2::XmpData &from, Exiv2::XmpData &to)
{
    const auto propertyOf = [](const Exiv2::Xmpdatum &entry) {
        return entry.key().substr(0, entry.key().find_first_of("[/"));
    };
    std::set<std::string> present;
    for (const Exiv2::Xmpdatum &entry : to)
        present.insert(propertyOf(entry));
    for (const Exiv2::Xmpdatum &entry : from)
        if (!present.contains(propertyOf(entry)))
            to.add(entry);
}

QStringList textsOf(const Exiv2::Xmpdatum &entry)
{
    QStringList texts;
    if (const auto *translations = dynamic_cast<const Exiv2::LangAltValue *>(&entry.value())) {
        for (const auto &[language, text] : translations->value_)
            texts += QString::fromStdString(text).trimmed();
    } else if (entry.typeId() == Exiv2::xmpText) {
        texts += QString::fromStdString(entry.toString()).trimmed();
    } else {
        for (int index = 0; index < int(entry.count()); ++index)
            texts += QString::fromStdString(entry.toString(index)).trimmed();
    }
    return texts;
}

} // namespace calotype
