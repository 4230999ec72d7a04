#include "tests/support/plain_files.h"

#include "pipeline/core/error.h"

#include <QDir>

namespace calotype::test {

QByteArray bytesIn(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path + ": " + file.errorString());
    return file.readAll();
}

void putBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw Error(path + ": " + file.errorString());
}

} // namespace calotype::test
