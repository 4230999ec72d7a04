#include "pipeline/export/name_pattern.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/sidecar/shared_marks.h"

#include <QDateTime>
#include <QRegularExpression>

namespace calotype {
namespace {

// Without what would make a folder or a hidden file, or what a memory card or another system refuses.
QString harmless(const QString &text)
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|\p{Cc}]|^\.)");
    return text.simplified().replace(unfit, "_");
}

// A name may have 255 bytes, and a number, the ending and the mark of an unfinished file are still to come.
QString shortened(QString name)
{
    constexpr qsizetype mostBytes = 232;
    name.truncate(mostBytes + 1);
    while (name.toUtf8().size() > mostBytes)
        name.chop(name.back().isLowSurrogate() ? 2 : 1);
    return name;
}

bool namesNothing(const QString &name)
{
    return name.trimmed().isEmpty() || name == "." || name == "..";
}

} // namespace

std::vector<Option> NamePattern::tokens()
{
    return {{"name", Text::tr("The photo's file name")},
            {"folder", Text::tr("The name of its folder")},
            {"copy", Text::tr("The number of the virtual copy")},
            {"sequence", Text::tr("A running number")},
            {"date", Text::tr("The date it was taken")},
            {"time", Text::tr("The time it was taken")},
            {"year", Text::tr("Year")},
            {"month", Text::tr("Month")},
            {"day", Text::tr("Day")},
            {"camera", Text::tr("Camera")},
            {"rating", Text::tr("Stars")},
            {"label", Text::tr("Colour label")},
            {"title", Text::tr("Title")}};
}

NamePattern::NamePattern(const QString &text)
{
    if (text.startsWith('/') || text.split('/').contains(".."))
        refuse(Text::tr("A name cannot lead out of the folder"));
    if (namesNothing(text.section('/', -1)))
        refuse(Text::tr("The name is empty"));

    static const QRegularExpression piece(R"(\{sequence:([1-9])\}|\{([^{}]*)\}|([^{}]+)|.)");
    const QStringList known = keysOf(tokens());
    for (QRegularExpressionMatchIterator pieces = piece.globalMatch(text); pieces.hasNext();) {
        const QRegularExpressionMatch match = pieces.next();
        if (match.hasCaptured(1))
            m_parts.push_back({.token = "sequence", .digits = match.captured(1).toInt()});
        else if (match.hasCaptured(3))
            m_parts.push_back({.text = match.captured(3)});
        else if (!match.hasCaptured(2))
            refuse(Text::tr("A brace is not closed, or not opened"));
        else if (known.contains(match.captured(2)))
            m_parts.push_back({.token = match.captured(2), .digits = 3});
        else
            refuse(Text::tr("%1 is unknown; the nearest are %2")
                       .arg(match.captured(), nearestNames(match.captured(2), known)));
    }
}

QString NamePattern::nameOf(const Photo &photo, const Annotations &annotations, int sequence) const
{
    const QFileInfo file(photo.path);
    const bool marksCopy = photo.copy > 1 && !uses({"copy"});
    std::map<QString, QString> values{
        {"name", file.completeBaseName() + (marksCopy ? "_v" + QString::number(photo.copy) : QString())},
        {"folder", file.dir().dirName()},
        {"copy", QString::number(photo.copy)},
        {"rating", annotations.rating == Annotations::rejected ? "rejected" : QString::number(annotations.rating)},
        {"label", colourLabelOptions().at(std::size_t(annotations.label)).key},
        {"title", harmless(annotations.title)}};
    if (uses({"date", "time", "year", "month", "day", "camera"})) {
        const Shooting shooting = Shooting::of(photo.path);
        const QDateTime known =
            annotations.taken.isValid() ? annotations.taken : timeTaken(sidecarsOf(photo), shooting.taken);
        const QDateTime taken = known.isValid() ? known : file.lastModified();
        for (const auto &[token, format] : std::map<QString, QString>{
                 {"date", "yyyy-MM-dd"}, {"time", "HHmmss"}, {"year", "yyyy"}, {"month", "MM"}, {"day", "dd"}})
            values[token] = taken.toString(format);
        values["camera"] = harmless(shooting.camera);
    }

    QString path;
    for (const Part &part : m_parts)
        path += part.token == "sequence" ? QString::number(sequence).rightJustified(part.digits, '0')
                                         : part.text + values[part.token];
    QStringList names = path.split('/');
    const QString last = names.takeLast();
    names.removeIf(namesNothing);
    names += namesNothing(last) ? values["name"] : last;
    std::ranges::transform(names, names.begin(), shortened);
    return names.join('/');
}

bool NamePattern::usesAnnotations() const
{
    return uses({"rating", "label", "title"});
}

bool NamePattern::uses(const QStringList &tokens) const
{
    return std::ranges::any_of(m_parts, [&](const Part &part) { return tokens.contains(part.token); });
}

} // namespace calotype
