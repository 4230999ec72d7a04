#include "pipeline/metadata/keyword_completion.h"

#include "pipeline/metadata/keywords.h"

#include <QSet>

namespace calotype {

QStringList withAllParents(const QStringList &keywords)
{
    QSet<QString> all;
    for (QString keyword : keywords)
        for (; !keyword.isEmpty() && !all.contains(keyword); keyword.truncate(keyword.lastIndexOf('|')))
            all += keyword;
    QStringList sorted = all.values();
    sorted.removeIf([](const QString &keyword) { return keyword.contains(','); }); // Typed, it would be two.
    sorted.sort(Qt::CaseInsensitive);
    return sorted;
}

QStringList completionsOf(const QString &typed, const QStringList &known)
{
    constexpr qsizetype most = 40;
    const QString text = typed.trimmed();
    const bool wantsChild = text.endsWith('>') || text.endsWith('|');
    const QString whole = parseKeywords(text.chopped(wantsChild ? 1 : 0)).value(0);
    if (whole.isEmpty())
        return {};
    const QString start = wantsChild ? whole + '|' : whole;
    QStringList ending;
    QStringList below;
    for (const QString &keyword : known) {
        qsizetype place = keyword.lastIndexOf(start, -1, Qt::CaseInsensitive);
        while (place > 0 && keyword[place - 1].isLetterOrNumber())
            place = keyword.lastIndexOf(start, place - 1, Qt::CaseInsensitive);
        if (place >= 0 && keyword != whole)
            (keyword.indexOf('|', place + start.size()) < 0 ? ending : below) += keyword;
    }
    return (ending + below).mid(0, most);
}

} // namespace calotype
