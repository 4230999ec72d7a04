#include "app/cli/annotation_options.h"

#include "app/cli/input_options.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/sidecar/shared_marks.h"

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

QSet<QString> setOf(const QStringList &list)
{
    return {list.begin(), list.end()};
}

// A keyword that is named by its last word keeps its parents, but for those among the photo's `words` that are not
// named.
QStringList withTheirParents(const QStringList &named, const QStringList &old, const QSet<QString> &words)
{
    const QSet<QString> wanted = setOf(named);
    const QSet<QString> gone = words - setOf(named.join('|').split('|'));
    QHash<QString, QStringList> byLeaf;
    QSet<QString> parents;
    for (const QString &keyword : old) {
        if (wanted.contains(keyword) || !wanted.contains(leafOf(keyword)))
            continue;
        QStringList levels = keyword.split('|');
        levels.removeIf([&](const QString &level) { return gone.contains(level); });
        byLeaf[leafOf(keyword)] += levels.join('|');
        parents += setOf(levels);
    }
    const QSet<QString> had = setOf(old);
    QStringList keywords;
    for (const QString &word : named) {
        keywords += byLeaf.value(word);
        if (had.contains(word) || !parents.contains(word) || !words.contains(word))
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

void AnnotationChanges::applyTo(Annotations &annotations, const Photo &photo) const
{
    annotations.setRating(m_rating.value_or(annotations.rating));
    annotations.label = m_label.value_or(annotations.label);
    for (const auto &[field, text] : m_texts)
        annotations.*field = text;
    if (m_keywords)
        annotations.keywords =
            withTheirParents(*m_keywords, annotations.keywords, setOf(flatKeywords(photo, annotations.keywords)));
    annotations.collections = m_collections.value_or(annotations.collections);
    if (m_shift != 0)
        annotations.taken = shifted(annotations.taken, photo.path, m_shift);
}

} // namespace calotype::cli
