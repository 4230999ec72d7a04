#include "tests/fuzz/readers.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

// Wrong numbers get furthest into a reader, so they are the likeliest flaw.
QByteArray mutated(QByteArray bytes, QRandomGenerator &random)
{
    static const QByteArrayList numbers{"0",   "-1",         "1e308", "-1e39", "1e-320", "nan",
                                        "inf", "2147483648", "0.5",   "",      "[]"};
    const int place = random.bounded(int(bytes.size()));
    const int length = random.bounded(1, 40);
    switch (random.bounded(8)) {
    case 0:
        return bytes.first(place);
    case 1:
        return bytes.remove(place, length);
    case 2:
        return bytes.insert(place, bytes.mid(place, length));
    case 3:
    case 4:
        bytes[place] = char(random.bounded(256));
        return bytes;
    default:
        static const QRegularExpression number(R"(-?\d[\d.e-]*)");
        const QRegularExpressionMatch match = number.match(QString::fromLatin1(bytes), place);
        return match.hasMatch() ? bytes.replace(match.capturedStart(), match.capturedLength(),
                                                numbers[random.bounded(int(numbers.size()))])
                                : bytes;
    }
}

} // namespace

class MutationsTest : public QObject {
    Q_OBJECT

private slots:
    void flawedInputIsRefusedOrSound_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(m_all); ++index)
            QTest::newRow(qPrintable(m_all[index].name)) << index;
    }

    void flawedInputIsRefusedOrSound()
    {
        QFETCH(const int, index);
        const Reader &reader = m_all[index];
        for (const QByteArray &seed : reader.seeds)
            reader.read(seed);

        constexpr int turns = 600;
        QRandomGenerator random(index + 1);
        int refused = 0;
        for (int turn = 0; turn < turns; ++turn) {
            const QByteArray bytes = mutated(reader.seeds[turn % reader.seeds.size()], random);
            try {
                reader.read(bytes);
            } catch (const Error &error) {
                QVERIFY(!error.message().isEmpty());
                ++refused;
            } catch (const std::exception &flaw) {
                QFAIL((flaw.what() + (" in\n" + bytes.toPercentEncoding(" <>/=\":{}[],\n"))).constData());
            }
        }
        QVERIFY(refused > 0 && refused < turns);
    }

private:
    Readers m_readers;
    std::vector<Reader> m_all = m_readers.all();
};

QTEST_GUILESS_MAIN(MutationsTest)
#include "mutations_test.moc"
