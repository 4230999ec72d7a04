#include "pipeline/export/destinations.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/text.h"
#include "pipeline/export/external_editor.h"
#include "pipeline/metadata/metadata.h"

#include <QDateTime>
#include <QDir>
#include <QMimeDatabase>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace calotype {
namespace {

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

[[noreturn]] void failAsTaken(const QString &path)
{
    throw Error(Text::tr("%1: the file exists; --overwrite replaces it").arg(path));
}

QString wantedPath(const Batch &batch, const BatchPhoto &entry, std::size_t index)
{
    const Target &target = batch.target;
    if (!target.file.isEmpty())
        return target.file;
    const QString name = target.pattern.nameOf(entry.photo, entry.annotations.value_or(Annotations()), int(index + 1));
    // Not QDir::filePath(), to which a name that starts with a colon is absolute.
    return QDir(target.folderFor(entry.photo)).path() + '/' + name + '.' +
           findFormat(batch.options.format).suffixes.first();
}

constexpr const char *markName = "user.calotype.export";
constexpr const char *originalMark = "original";

// An attribute outlives the content when another file is copied over this one, so it says which content it is for.
QByteArray markFor(const QString &path)
{
    const QFileInfo file(path);
    return QByteArray::number(file.size()) + ' ' + QByteArray::number(file.lastModified().toMSecsSinceEpoch());
}

bool isPicture(const QString &path)
{
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchContent).name().startsWith("image/");
}

} // namespace

void Originals::add(const QString &photo)
{
    const QFileInfo file(photo);
    m_files.insert(fileId(photo));
    m_folders.insert(fileId(file.path()));
    if (file.isSymLink())
        m_folders.insert(fileId(file.canonicalPath()));
}

bool Originals::contains(const QString &path) const
{
    const QFileInfo file(path);
    if (!file.isFile())
        return false;
    const QString real = file.canonicalFilePath();
    if (m_files.contains(fileId(real)) || QFileInfo::exists(Photo{real}.sidecar()))
        return true;
    const QByteArray mark = fileAttribute(real, markName);
    if (mark == markFor(real))
        return false;
    if (mark == originalMark || !sourceStemOf(real).isEmpty() || !file.isReadable())
        return true;
    const Maker maker = makerOf(real);
    return maker == Maker::Camera ||
           (maker == Maker::Unknown && m_folders.contains(fileId(file.canonicalPath())) && isPicture(real));
}

void markAsExport(const QString &path)
{
    setFileAttribute(path, markName, markFor(path));
}

void markAsOriginal(const QString &path)
{
    setFileAttribute(path, markName, originalMark);
}

void refuseSharedFiles(const std::vector<Batch> &batches, const std::vector<BatchPhoto> &photos)
{
    if (batches.size() < 2)
        return;
    std::map<QString, const Batch *> owners;
    for (const Batch &batch : batches)
        for (std::size_t index = 0; index < photos.size(); ++index)
            if (owners.try_emplace(keyOf(wantedPath(batch, photos[index], index)), &batch).first->second != &batch)
                refuse(
                    Text::tr("two of the settings would write the same files; give them different folders or names"));
}

Destinations::Destinations(const Batch &batch, const std::stop_token &stop) : m_batch(batch)
{
    for (const QString &photo : batch.leftOut)
        m_originals.add(photo);
    for (const BatchPhoto &entry : batch.photos) {
        if (stop.stop_requested())
            throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
        m_originals.add(entry.photo.path);
        m_wanted.push_back(wantedPath(batch, entry, m_wanted.size()));
        m_reserved.insert(keyOf(m_wanted.back()));
    }
    m_paths = m_wanted;

    // Unless files are to be renamed, names do not depend on what is there, so that a batch can be resumed or redone.
    const auto isInTheWay = [&](const QString &path) {
        return batch.target.collision == Collision::Rename && isNameTaken(path);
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
    if (!isNameTaken(path) || target.collision == Collision::Rename)
        return true;
    if (target.collision == Collision::Skip)
        return false;
    if (m_originals.contains(path))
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
    for (int number = 1; !renameUnlessTaken(draft, path);) {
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
