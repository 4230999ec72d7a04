#include "pipeline/core/cache.h"

#include <QTest>

#include <future>

using namespace calotype;

class CacheTest : public QObject {
    Q_OBJECT

private slots:
    static void leastRecentlyUsedGoesFirst()
    {
        Cache<int> cache(2);
        QCOMPARE(*cache.get(1, [] { return 10; }), 10);
        cache.get(2, [] { return 20; });
        QCOMPARE(*cache.get(1, [] { return 11; }), 10);
        cache.get(3, [] { return std::make_shared<const int>(30); });
        QVERIFY(cache.find(1) && !cache.find(2) && cache.find(3));
    }

    static void costIsLimitedButTheNewestStays()
    {
        Cache<int, QString> cache(99, 10, [](int value) { return std::size_t(value); });
        const auto insert = [&](const QString &key, int value) { cache.insert(key, std::make_shared<int>(value)); };
        insert("a", 4);
        insert("b", 5);
        insert("b", 6);
        QVERIFY(cache.find("a") && *cache.find("b") == 6);
        insert("c", 1);
        QVERIFY(!cache.find("a") && cache.find("b"));
        insert("d", 50);
        QVERIFY(!cache.find("b") && !cache.find("c") && cache.find("d"));
        QVERIFY(cache.clear() && !cache.clear());
    }

    static void makingMayUseTheCacheOrFail()
    {
        Cache<int> cache(2);
        cache.get(1, [] { return 1; });
        QCOMPARE(*cache.get(2, [&] { return int(cache.clear()) + *cache.get(3, [] { return 3; }); }), 4);
        QVERIFY_THROWS_EXCEPTION(std::range_error, cache.get(4, []() -> int { throw std::range_error("no"); }));
        QVERIFY(!cache.find(1) && cache.find(2) && !cache.find(4));
    }

    static void threadsMakeAValueOnce()
    {
        Cache<int> cache(2);
        std::atomic<int> calls = 0;
        const auto get = [&] {
            return *cache.get(1, [&] {
                QTest::qSleep(50);
                return ++calls;
            });
        };
        std::future<int> other = std::async(std::launch::async, get);
        QCOMPARE(get(), 1);
        QCOMPARE(other.get(), 1);
    }
};

QTEST_GUILESS_MAIN(CacheTest)
#include "cache_test.moc"
