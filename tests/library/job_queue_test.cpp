#include "pipeline/library/job_queue.h"

#include <QSemaphore>
#include <QTest>

#include <atomic>

using namespace calotype;
using Priority = JobQueue::Priority;

namespace {

constexpr int patience = 60'000;

// Jobs that say when they have started, and then wait to be let go.
struct Gate {
    QSemaphore started;
    QSemaphore open;

    std::function<void()> job()
    {
        return [this] {
            started.release();
            if (!open.tryAcquire(1, patience))
                qFatal("A job was never let go");
        };
    }
    bool hasStarted(int jobs) { return started.tryAcquire(jobs, patience); }
    bool staysShut() { return !started.tryAcquire(1, 100); }
};

} // namespace

class JobQueueTest : public QObject {
    Q_OBJECT

private slots:
    static void narrowLaneKeepsTheOrder()
    {
        JobQueue queue(8);
        std::vector<int> order;
        JobQueue::Lane lane(queue, Priority::Files);
        for (int job = 0; job < 500; ++job)
            lane.start([&order, job] { order.push_back(job); });
        QVERIFY(lane.wait());
        QCOMPARE(order.size(), 500);
        QVERIFY(std::ranges::is_sorted(order));
    }

    static void laneRunsNoMoreThanItsWidth()
    {
        JobQueue queue(8);
        Gate gate;
        JobQueue::Lane lane(queue, Priority::Batch, 2);
        for (int job = 0; job < 3; ++job)
            lane.start(gate.job());
        QVERIFY(gate.hasStarted(2) && gate.staysShut());
        QVERIFY(!lane.wait(QDeadlineTimer(10)));
        gate.open.release(3);
        QVERIFY(gate.hasStarted(1) && lane.wait());
    }

    static void busyLanesStarveNoOther()
    {
        JobQueue queue(2);
        Gate busy;
        Gate others;
        JobQueue::Lane previews(queue, Priority::Previews, 2);
        JobQueue::Lane thumbnails(queue, Priority::Thumbnails, 2);
        JobQueue::Lane opening(queue, Priority::Opening, 2);
        for (int job = 0; job < 2; ++job)
            previews.start(busy.job());
        for (JobQueue::Lane *lane : {&thumbnails, &thumbnails, &opening, &opening})
            lane->start(others.job());
        QVERIFY(busy.hasStarted(2) && others.hasStarted(3) && others.staysShut());
        busy.open.release(2);
        others.open.release(4);
    }

    static void spareThreadGoesToTheMostUrgentLane()
    {
        JobQueue queue(3);
        Gate files;
        Gate early;
        Gate urgent;
        JobQueue::Lane filesLane(queue, Priority::Files);
        JobQueue::Lane earlyLane(queue, Priority::Thumbnails, 2);
        JobQueue::Lane urgentLane(queue, Priority::Previews, 2);
        filesLane.start(files.job());
        for (int round = 0; round < 2; ++round) {
            earlyLane.start(early.job());
            urgentLane.start(urgent.job());
        }
        QVERIFY(files.hasStarted(1) && early.hasStarted(1) && urgent.hasStarted(1) && urgent.staysShut());
        files.open.release();
        QVERIFY(urgent.hasStarted(1) && early.staysShut());
        early.open.release(2);
        urgent.open.release(2);
    }

    static void clearingDropsOnlyWhatHasNotStarted()
    {
        JobQueue queue;
        Gate gate;
        JobQueue::Lane lane(queue, Priority::Listing);
        lane.start(gate.job());
        lane.start(gate.job());
        QVERIFY(gate.hasStarted(1));
        lane.clear();
        gate.open.release(2);
        QVERIFY(lane.wait());
        QCOMPARE(gate.open.available(), 1);
    }

    static void endOfALaneWaitsForItsRunningJob()
    {
        JobQueue queue;
        QSemaphore started;
        std::atomic<bool> hasFinished = false;
        {
            JobQueue::Lane lane(queue, Priority::Saving);
            lane.start([&] {
                started.release();
                QThread::msleep(100);
                hasFinished = true;
            });
            started.acquire();
        }
        QVERIFY(hasFinished);
    }
};

QTEST_GUILESS_MAIN(JobQueueTest)
#include "job_queue_test.moc"
