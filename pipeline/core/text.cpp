#include "pipeline/core/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace calotype {
namespace {

// Levenshtein's distance.
int editDistance(const QString &from, const QString &to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const int replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearestNames(const QString &name, const QStringList &known)
{
    constexpr qsizetype shown = 3;
    const QString wanted = name.toLower();
    const auto distance = [&](const QString &candidate) {
        return candidate.contains(wanted) ? 0 : editDistance(wanted, candidate);
    };
    QStringList sorted = known;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const QString &a, const QString &b) { return distance(a) < distance(b); });
    return sorted.mid(0, shown).join(", ");
}

} // namespace calotype
