#include "app/cli/timings.h"

#include "app/cli/console.h"
#include "pipeline/core/text.h"

#include <QElapsedTimer>

#include <algorithm>

namespace calotype::cli {

double timed(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) * 1e-9;
}

std::vector<Timing> summed(const std::vector<Timing> &timings)
{
    std::vector<Timing> sums;
    for (const Timing &timing : timings) {
        if (const auto found = std::ranges::find(sums, timing.step, &Timing::step); found != sums.end())
            found->seconds += timing.seconds;
        else
            sums.push_back(timing);
    }
    return sums;
}

QString timingTable(const std::vector<Timing> &timings, std::optional<double> copySeconds)
{
    double total = 0;
    for (const Timing &timing : timings)
        total += timing.seconds;
    QList<QStringList> rows;
    for (const auto &[step, seconds] : timings) {
        rows.append({step, milliseconds(seconds), Text::tr("%1%").arg(100 * seconds / total, 0, 'f', 0)});
        if (copySeconds)
            rows.last() += Text::tr("%1 x copy").arg(seconds / *copySeconds, 0, 'f', 1);
    }
    return table(rows, "lrrr", 2);
}

QString milliseconds(double seconds)
{
    return Text::tr("%1 ms").arg(seconds * 1000, 0, 'f', seconds < 0.01 ? 2 : 1);
}

} // namespace calotype::cli
