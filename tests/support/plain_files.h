#pragma once

#include <QByteArray>
#include <QString>

namespace calotype::test {

// Both throw if they cannot.
QByteArray bytesIn(const QString &path);
void putBytes(const QString &path, const QByteArray &bytes); // Makes the folder too.

} // namespace calotype::test
