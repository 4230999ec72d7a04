#include "pipeline/export/progress.h"

#include "pipeline/core/text.h"

#include <array>
#include <cmath>

namespace calotype {

void Tally::add(ExportResult::Outcome outcome)
{
    ++*std::array{&written, &skipped, &failed, &cancelled}.at(std::size_t(outcome));
}

QString Tally::text() const
{
    QStringList parts{Text::tr("%n exported", nullptr, written)};
    if (skipped > 0)
        parts += Text::tr("%n skipped", nullptr, skipped);
    if (failed > 0)
        parts += Text::tr("%n failed", nullptr, failed);
    if (cancelled > 0)
        parts += Text::tr("%n cancelled", nullptr, cancelled);
    return parts.join(", ");
}

QString Progress::text() const
{
    const auto counted = [this](const QString &form) { return form.arg(std::min(finished + 1, total)).arg(total); };
    if (!secondsEach)
        return counted(Text::tr("%1 of %2"));
    const int seconds = std::max(1, int(std::ceil((total - finished - underWay) * *secondsEach)));
    const int minutes = (seconds + 30) / 60;
    if (seconds < 90)
        return counted(Text::tr("%1 of %2, %3 s left")).arg(seconds);
    if (minutes < 90)
        return counted(Text::tr("%1 of %2, %3 min left")).arg(minutes);
    return counted(Text::tr("%1 of %2, %3 h %4 min left")).arg(minutes / 60).arg(minutes % 60);
}

} // namespace calotype
