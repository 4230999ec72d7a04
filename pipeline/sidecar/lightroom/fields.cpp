#include "pipeline/sidecar/lightroom/fields.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QRegularExpression>

namespace calotype::lightroom {
namespace {

// What describes the file, and what only qualifies a setting that is listed itself.
bool isBookkeeping(const QString &name)
{
    static const QRegularExpression pattern(
        "^(Already|AsShot|Auto(Brightness|Contrast|Exposure|Shadows|Tone.|White)|CameraModel|Cluster|Compatible|"
        "ContactInfo|Converter|Copyright|Correction(ID|Reference|Sync)|Crop(Constrain|Height|Unit|Width)|"
        "Defringe.*Hue|DepthMapInfo|Description|Enable|GrainSeed|Group|HDRMax|HasSettings|"
        "LensProfile(?!Enable|.*Scale)|Name$|NegativeCache|OverrideLook|PresetType|RangeMaskMapInfo|RawFileName|"
        "Requires|SDR|ShortName|ShowIn|SortName|Stubbed|Supports|Table_|ToggleStyle|ToneCurveName|UUID|Upright|What|"
        "orientation)|(Digest|DigestNoSat|Version)$");
    return pattern.match(name).hasMatch();
}

bool isNeutral(const QString &name, const XmpValue &value)
{
    static const QMap<QString, double> defaults{{"ColorGradeBlending", 50},
                                                {"ColorNoiseReductionDetail", 50},
                                                {"ColorNoiseReductionSmoothness", 50},
                                                {"ColorVariance", -50},
                                                {"CurveRefineSaturation", 100},
                                                {"LensProfileChromaticAberrationScale", 100},
                                                {"LocalColorGradeBlending", 50},
                                                {"LocalCurveRefineSaturation", 100},
                                                {"LocalPointColors", -1},
                                                {"LuminanceNoiseReductionDetail", 50},
                                                {"PerspectiveScale", 100},
                                                {"PointColors", -1}};
    if (const XmpValue *active = value.field("Active"))
        return active->text.trimmed().toLower() == "false";
    if (!value.parts.empty())
        return std::ranges::all_of(value.parts, [&](const XmpValue &part) { return isNeutral(name, part); });
    return std::ranges::all_of(value.text.split(','), [&](const QString &item) {
        bool isNumber = false;
        const double number = item.toDouble(&isNumber);
        return isNumber ? number == defaults.value(name)
                        : item.trimmed().isEmpty() || item.trimmed().toLower() == "false";
    });
}

QString headingOf(const QString &name)
{
    const auto matches = [&](const QString &pattern) { return QRegularExpression(pattern).match(name).hasMatch(); };
    if (matches("^(ShadowTint|(Red|Green|Blue)(Hue|Saturation))$")) {
        //: A panel in Lightroom
        return Text::tr("Calibration");
    }
    //: A panel in Lightroom
    return matches("^Perspective") ? Text::tr("Transform") : QString();
}

} // namespace

Fields::Fields(const XmpValue &structure)
{
    for (const XmpValue &part : structure.parts)
        if (!part.name.isEmpty())
            m_values[part.name] = &part;
}

bool Fields::hasSettings() const
{
    return !std::all_of(m_values.keyBegin(), m_values.keyEnd(), isBookkeeping);
}

const XmpValue &Fields::value(const QString &name)
{
    static const XmpValue none;
    m_read += name;
    return *m_values.value(name, &none);
}

QString Fields::text(const QString &name)
{
    const XmpValue &found = value(name);
    return (found.parts.empty() ? found : found.parts.front()).text.simplified();
}

bool Fields::flag(const QString &name, bool otherwise)
{
    const QString found = text(name).toLower();
    return found.isEmpty() ? otherwise : found == "true" || found == "1";
}

double Fields::number(const QString &name, double otherwise)
{
    const std::vector<double> found = numbers(name);
    if (found.size() > 1)
        throw Error(Text::tr("%1: '%2' is not a number").arg(name, text(name).left(40)));
    return found.empty() ? otherwise : found.front();
}

std::vector<double> Fields::numbers(const QString &name)
{
    const XmpValue &found = value(name);
    QString all = found.text;
    for (const XmpValue &item : found.parts)
        all += ' ' + item.text;
    return numbersIn(all, name);
}

void Fields::drop(const QStringList &starts)
{
    m_values.removeIf([&](const auto &entry) {
        return std::ranges::any_of(starts, [&](const QString &start) { return entry.key().startsWith(start); });
    });
}

QStringList Fields::unread() const
{
    QStringList names;
    for (const auto &[name, value] : m_values.asKeyValueRange())
        if (!m_read.contains(name) && !isBookkeeping(name) && !isNeutral(name, *value))
            names += name;
    return names;
}

std::vector<double> numbersIn(const QString &text, const QString &name)
{
    constexpr double largest = 1e6;
    std::vector<double> numbers;
    for (const QString &item : QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const double number = item.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number))
            throw Error(Text::tr("%1: '%2' is not a number").arg(name, item.left(40)));
        numbers.push_back(std::clamp(number, -largest, largest));
    }
    return numbers;
}

QString shortened(const QString &name)
{
    constexpr qsizetype longest = 60;
    return name.left(name.size() > longest && name[longest].isLowSurrogate() ? longest - 1 : longest);
}

QString labelled(const QString &setting, const QString &name)
{
    return QString("%1 “%2”").arg(setting, shortened(name));
}

QString listOf(const QStringList &unmatched)
{
    constexpr int mostShown = 40;
    QMap<QString, QStringList> byHeading;
    for (const QString &name : unmatched.mid(0, mostShown))
        byHeading[headingOf(name)] += name;
    QStringList items = byHeading.take({});
    for (const auto &[heading, names] : byHeading.asKeyValueRange())
        items += QString("%1 (%2)").arg(heading, names.join(", "));
    if (unmatched.size() > mostShown)
        items += "…";
    return items.join(", ");
}

} // namespace calotype::lightroom
