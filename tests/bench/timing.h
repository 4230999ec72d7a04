#pragma once

#include "ui/browser/photo_view.h"
#include "ui/browser/shoot_page.h"

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>
#include <QTimer>

#include <ctime>

// What the benchmarks of the window share. Times are in milliseconds.
namespace calotype::test {

inline double clockNow(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * double(time.tv_sec) + 1e-6 * double(time.tv_nsec);
}

inline double now()
{
    return clockNow(CLOCK_MONOTONIC);
}

// Returns the milliseconds that it took.
inline double waitUntil(const std::function<bool()> &isDone)
{
    const double start = now();
    QTimer wake;
    wake.start(2);
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return now() - start;
}

inline void idleFor(double milliseconds)
{
    waitUntil([end = now() + milliseconds] { return now() >= end; });
}

inline void report(const QString &what, const QString &figure)
{
    QTextStream(stdout) << what.leftJustified(44) << figure << Qt::endl;
}

inline QString inMilliseconds(double time)
{
    return QString::number(qRound(time)) + " ms";
}

inline QString spreadOf(std::vector<double> times)
{
    std::ranges::sort(times);
    return "median " + inMilliseconds(times.at(times.size() / 2)) + ", most " + inMilliseconds(times.back());
}

inline QString residentMemory()
{
    QFile status("/proc/self/status");
    const QString all = status.open(QFile::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QString::number(all.section("VmRSS:", 1).simplified().section(' ', 0, 0).toInt() / 1024) + " MB";
}

// Whether every cell in sight has its picture.
inline bool isScreenFull(ShootPage &page, const PhotoView &grid)
{
    const PhotoFilterModel &shown = page.shoot().shown();
    for (int row = 0; row < shown.rowCount() && grid.visualRect(shown.index(row)).top() < grid.viewport()->height();
         ++row)
        if (page.previews().thumbnails().imageOf(shown.at(row).photo).isNull() && shown.at(row).damage.isEmpty())
            return false;
    return true;
}

} // namespace calotype::test
