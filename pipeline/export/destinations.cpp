#include "pipeline/export/destinations.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>

#include <cstdio>

namespace calotype {
namespace {

bool isTaken(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

// With no links, as far as it exists. It ends in a slash.
QString realFolder(const QString &folder)
{
    const QFileInfo info(QDir(folder).absolutePath());
    const QString real = info.exists() ? info.canonicalFilePath() : realFolder(info.path()) + info.fileName();
    return real.endsWith('/') ? real : real + '/';
}

// The same for two paths that any file system takes for one.
QString keyOf(const QString &path)
{
    const QFileInfo file(path);
    return (realFolder(file.path()) + file.fileName()).normalized(QString::NormalizationForm_D).toCaseFolded();
}

QString numbered(const QString &path, int number)
{
    return QString(path).insert(path.lastIndexOf('.'), '-' + QString::number(number));
}

// False if the name is taken. QFile::rename() would then go on to copy over it.
bool moveUnlessTaken(const QString &from, const QString &to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (::renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(), RENAME_NOREPLACE) == 0)
        return true;
    // Network shares do not know the flag.
    const bool isUnsupported = errno == EINVAL;
    if (errno == EEXIST || (isUnsupported && isTaken(to)))
        return false;
    if (!isUnsupported || std::rename(source.constData(), target.constData()) != 0)
        throw Error(to + ": " + qt_error_string());
    return true;
}

[[noreturn]] void failAsTaken(const QString &path)
{
    throw Error(Text::tr("%1: the file exists; --overwrite replaces it").arg(path));
}

QString wantedPath(const Batch &batch, std::size_t index)
{
    const Target &target = batch.target;
    if (!target.file.isEmpty())
        return target.file;
    const BatchPhoto &entry = batch.photos[index];
    const QString name = target.pattern.nameOf(entry.photo, entry.annotations.value_or(Annotations()), int(index + 1));
    // Not QDir::filePath(), to which a name that starts with a colon is absolute.
    return QDir(target.folderFor(entry.photo)).path() + '/' + name + '.' +
           findFormat(batch.options.format).suffixes.first();
}

} // namespace

QString Target::folderFor(const Photo &photo) const
{
    return isBesidePhotos ? QDir::cleanPath(QFileInfo(photo.path).dir().filePath(folder)) : folder;
}

Destinations::Destinations(const Batch &batch, const std::stop_token &stop) : m_batch(batch)
{
    for (const QString &photo : batch.leftOut)
        m_originals.add(photo);
    for (const BatchPhoto &entry : batch.photos) {
        if (stop.stop_requested())
            throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
        m_originals.add(entry.photo.path);
        m_wanted.push_back(wantedPath(batch, m_wanted.size()));
        m_reserved.insert(keyOf(m_wanted.back()));
    }
    m_paths = m_wanted;

    // Unless files are to be renamed, names do not depend on what is there, so that a batch can be resumed or redone.
    const auto isInTheWay = [&](const QString &path) {
        return batch.target.collision == Collision::Rename && isTaken(path);
    };
    std::map<QString, int> lastNumbers;
    for (QString &path : m_paths) {
        const auto [last, isFirst] = lastNumbers.try_emplace(keyOf(path), 1);
        if (isFirst && !isInTheWay(path))
            continue;
        const QString wanted = path;
        do
            path = numbered(wanted, ++last->second);
        while (isInTheWay(path) || !m_reserved.insert(keyOf(path)).second);
    }
}

bool Destinations::admit(std::size_t photo) const
{
    const Target &target = m_batch.target;
    const QString &path = pathOf(photo);
    const QFileInfo file(path);
    if (!target.file.isEmpty() && !QFileInfo(file.path()).isDir())
        throw Error(Text::tr("%1: there is no folder %2").arg(path, file.path()));
    if (target.file.isEmpty() &&
        !realFolder(file.path()).startsWith(realFolder(target.folderFor(m_batch.photos[photo].photo))))
        throw Error(Text::tr("%1: a link leads out of the folder").arg(path));
    if (!isTaken(path) || target.collision == Collision::Rename)
        return true;
    if (target.collision == Collision::Skip)
        return false;
    if (m_originals.include(path))
        throw Error(Text::tr("%1: the file exists and may be an original, which is never overwritten").arg(path));
    if (file.isSymLink())
        throw Error(Text::tr("%1: this is a link, which is never overwritten").arg(path));
    if (target.collision != Collision::Overwrite)
        failAsTaken(path);
    return true;
}

std::optional<QString> Destinations::write(std::size_t photo, const Writer &writer) const
{
    const QString &path = pathOf(photo);
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder))
        throw Error(Text::tr("%1: cannot make the folder: %2").arg(folder, qt_error_string()));
    if (m_batch.target.collision == Collision::Overwrite) {
        writer(path);
        return path;
    }

    // Another export may take the name while this one is rendered, so the file gets it only once it is whole.
    const QString draft = folder + '/' + QString::number(QRandomGenerator::global()->generate64(), 16) + ".part";
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    try {
        writer(draft);
    } catch (const Error &error) {
        throw Error(error.message().replace(draft, path), error.kind());
    }
    return publish(photo, draft);
}

std::optional<QString> Destinations::publish(std::size_t photo, const QString &draft) const
{
    QString path = pathOf(photo);
    for (int number = 1; !moveUnlessTaken(draft, path);) {
        if (m_batch.target.collision == Collision::Skip)
            return std::nullopt;
        if (m_batch.target.collision == Collision::Fail)
            failAsTaken(path);
        do
            path = numbered(m_wanted[photo], ++number);
        while (m_reserved.contains(keyOf(path)));
    }
    return path;
}

} // namespace calotype
