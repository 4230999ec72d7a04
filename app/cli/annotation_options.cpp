#include "app/cli/annotation_options.h"

#include "app/cli/input_options.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/shooting.h"

namespace calotype::cli {
namespace {

int parseRating(const QString &text)
{
    return text == "rejected" ? Annotations::rejected : parseInteger(text, Annotations::rejected, 5);
}

qint64 parseShift(const QString &text)
{
    if (const std::optional<qint64> seconds = parseTimeShift(text))
        return *seconds;
    refuse(Text::tr("'%1' is not a shift such as +01:30, -00:00:20 or '+2d 06:00'").arg(text));
}

QStringList parseNames(const QString &text)
{
    QStringList names;
    for (const QString &name : text.split(','))
        names += name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

// A keyword that is named by its last word keeps the parents that it has, but for those that are keywords and go.
QStringList withTheirParents(const QStringList &named, const QStringList &old)
{
    QStringList gone;
    for (const QString &keyword : old)
        if (const QString leaf = keyword.section('|', -1); !named.contains(leaf) && !named.contains(keyword))
            gone += leaf;
    QStringList keywords;
    for (const QString &word : named) {
        const qsizetype count = keywords.size();
        for (const QString &keyword : old) {
            if (QStringList levels = keyword.split('|'); levels.last() == word && !named.contains(keyword)) {
                levels.removeIf([&](const QString &level) { return gone.contains(level); });
                keywords += levels.join('|');
            }
        }
        if (keywords.size() == count || old.contains(word))
            keywords += word;
    }
    keywords.removeDuplicates();
    return keywords;
}

QDateTime shifted(const QDateTime &corrected, const QString &path, qint64 seconds)
{
    const QDateTime taken = corrected.isValid() ? corrected : Shooting::of(path).taken;
    if (!taken.isValid())
        throw Error(Text::tr("%1: it has no capture time to shift").arg(path));
    if (!isStorableTime(taken.addSecs(seconds)))
        throw Error(Text::tr("%1: the year would not be between 1 and 9999").arg(path));
    return taken.addSecs(seconds);
}

} // namespace

Options AnnotationChanges::options()
{
    return {{"rating", Text::tr("Set the stars, from 0 to 5, or 'rejected'."), "N"},
            {"label", Text::tr("Set the colour label."), keysOf(colourLabelOptions()).join('|')},
            {"title", Text::tr("Set the title."), "TEXT"},
            {"caption", Text::tr("Set the caption."), "TEXT"},
            {"keywords", Text::tr("Set the keywords, separated by commas. One may have parents: Places>France>Paris."),
             "TEXT"},
            {"creator", Text::tr("Set the creator. Separate several by semicolons."), "TEXT"},
            {"copyright", Text::tr("Set the copyright notice."), "TEXT"},
            {"collections", Text::tr("Set the collections that it is in, separated by commas."), "NAMES"},
            {"shift-time", Text::tr("Shift the capture time, as by +01:30, -00:00:20 or '+2d 06:00'."), "SHIFT"}};
}

AnnotationChanges::AnnotationChanges(const Arguments &arguments)
    : m_isEmpty(std::ranges::none_of(
          options(), [&](const QCommandLineOption &option) { return arguments.has(option.names().first()); }))
{
    if (arguments.has("rating"))
        m_rating = withErrorContext("--rating", [&] { return parseRating(arguments.value("rating")); });
    if (arguments.has("label"))
        m_label = withErrorContext("--label", [&] { return parseLabel(arguments.value("label")); });
    for (const auto &[option, field] :
         {std::pair(QString("title"), &Annotations::title), std::pair(QString("caption"), &Annotations::caption),
          std::pair(QString("creator"), &Annotations::creator),
          std::pair(QString("copyright"), &Annotations::copyright)})
        if (arguments.has(option))
            m_texts.emplace_back(field, arguments.value(option));
    if (arguments.has("keywords"))
        m_keywords = parseKeywords(arguments.values("keywords").join(','));
    if (arguments.has("collections"))
        m_collections = parseNames(arguments.values("collections").join(','));
    for (const QString &text : arguments.values("shift-time"))
        m_shift += withErrorContext("--shift-time", [&] { return parseShift(text); });
}

void AnnotationChanges::applyTo(Annotations &annotations, const QString &path) const
{
    annotations.rating = m_rating.value_or(annotations.rating);
    annotations.label = m_label.value_or(annotations.label);
    for (const auto &[field, text] : m_texts)
        annotations.*field = text;
    if (m_keywords)
        annotations.keywords = withTheirParents(*m_keywords, annotations.keywords);
    annotations.collections = m_collections.value_or(annotations.collections);
    if (m_shift != 0)
        annotations.taken = shifted(annotations.taken, path, m_shift);
}

} // namespace calotype::cli
