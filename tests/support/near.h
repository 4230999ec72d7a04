#pragma once

#include <QString>

#include <cmath>
#include <iterator>

namespace calotype::test {

// For two numbers or two lists of numbers: empty if they agree, or else a line that says how they differ.
template <typename Actual, typename Expected>
QString mismatch(const Actual &actual, const Expected &expected, double tolerance)
{
    if constexpr (std::is_arithmetic_v<Actual>) {
        if (std::abs(double(actual) - double(expected)) <= tolerance)
            return {};
        return QStringLiteral("%1 is not within %2 of %3").arg(double(actual)).arg(tolerance).arg(double(expected));
    } else {
        if (std::size(actual) != std::size(expected))
            return QStringLiteral("%1 values instead of %2").arg(std::size(actual)).arg(std::size(expected));
        for (std::size_t index = 0; index < std::size(actual); ++index)
            if (const QString line = test::mismatch(actual[index], expected[index], tolerance); !line.isEmpty())
                return QStringLiteral("value %1: %2").arg(index).arg(line);
        return {};
    }
}

} // namespace calotype::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const QString nearMismatch = calotype::test::mismatch(actual, expected, tolerance);                            \
        QVERIFY2(nearMismatch.isEmpty(), qPrintable(nearMismatch));                                                    \
    } while (false)
