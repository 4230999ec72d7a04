#pragma once

#include <QSizeF>
#include <QString>

#include <optional>

namespace calotype::crop {

inline const QString freeRatio = QStringLiteral("free");
inline const QString originalRatio = QStringLiteral("original");

// The two numbers of a name such as "16:9". Nothing for any other name.
std::optional<QSizeF> sidesOf(const QString &ratio);
QString ratioOf(QSizeF sides);
// Why this is not the name of a ratio; empty if it is one.
QString faultOf(const QString &ratio);

} // namespace calotype::crop
