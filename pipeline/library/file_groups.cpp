#include "pipeline/library/file_groups.h"

#include "pipeline/core/file_copy.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/sidecar/pairs.h"
#include "pipeline/sidecar/record.h"

#include <QCollator>
#include <QDir>

#include <filesystem>

namespace calotype {
namespace {

bool endsIn(const QString &path, const QStringList &endings)
{
    const qsizetype dot = path.lastIndexOf('.');
    return dot >= 0 && endings.contains(path.mid(dot + 1).toLower());
}

bool isPhotoOrVideoName(const QString &path)
{
    static const QStringList endings = photoSuffixes();
    return endsIn(path, endings) || isVideoName(path);
}

// Other editors' settings, and what cameras save beside a photo or a clip.
bool isSidecarName(const QString &path)
{
    static const QStringList endings = QStringLiteral("xmp acr pp3 arp dop on1 aae wav thm srt").split(u' ');
    return endsIn(path, endings);
}

int rankOf(const FileGroup::File &file)
{
    return isRawName(file.path) ? 0 : isVideoName(file.path) ? 2 : 1;
}

// Returns the plain files, and puts all else into `contents`. QDir would not tell of errors, or of names that are not
// in UTF-8.
QStringList list(const QString &folder, GroupedFolder &contents)
{
    QStringList files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), error); !error && entry != end(entry);
         entry.increment(error)) {
        const QByteArray name = QByteArray::fromStdString(entry->path().filename().native());
        const QString path = childPath(folder, QString::fromUtf8(name));
        const bool isHidden = name.startsWith('.');
        std::error_code cause;
        const bool isFolder = entry->is_directory(cause);
        const bool matters =
            !isHidden && (isFolder ? !belongsToAnotherProgram(QString::fromUtf8(name)) : isPhotoOrVideoName(path));
        if (matters && !name.isValidUtf8())
            contents.errors += Text::tr("%1: its name is not in UTF-8").arg(path);
        else if (matters && cause)
            contents.errors += Text::tr("%1: cannot read it: %2").arg(path, qt_error_string(cause.value()));
        else if (matters && isFolder)
            contents.folders += path;
        else if (!isHidden && entry->is_regular_file(cause))
            files += path;
        else
            contents.others += path;
    }
    if (error)
        contents.errors += Text::tr("%1: cannot read it: %2").arg(folder, qt_error_string(error.value()));
    return files;
}

// Where a drive ignores case, img_1.nef.xmp is read as the sidecar of IMG_1.NEF, so it is spelt that way.
void spellAsPhotos(QStringList &paths, const std::vector<FileGroup> &groups)
{
    QHash<QString, QString> owners; // By their lower case.
    for (const FileGroup &group : groups) {
        owners.insert(group.stem.toLower(), group.stem);
        for (const FileGroup::File &file : group.files)
            owners.insert(file.path.toLower(), file.path);
    }
    const QSet<QString> listed(paths.cbegin(), paths.cend());
    for (QString &path : paths) {
        const QString named = withoutEnding(path);
        const QString start = owners.contains(named.toLower()) ? named : withoutEnding(named);
        const QString spelt = owners.value(start.toLower(), start) + path.mid(start.size());
        if (isSidecarName(path) && !listed.contains(spelt) && isNameTaken(spelt))
            path = spelt;
    }
}

} // namespace

GroupedFolder GroupedFolder::of(const QString &folder)
{
    GroupedFolder contents;
    QStringList paths = list(folder, contents);
    sortByName(paths);
    sortByName(contents.folders);

    QHash<QString, std::size_t> groups; // By stem.
    QStringList rest;
    for (const QString &path : std::as_const(paths)) {
        if (!isPhotoOrVideoName(path)) {
            rest += path;
            continue;
        }
        const QString stem = withoutEnding(path);
        if (!groups.contains(stem)) {
            groups.insert(stem, contents.groups.size());
            contents.groups.push_back({stem});
        }
        contents.groups[groups[stem]].files.push_back({path});
    }
    QHash<QString, FileGroup::File *> files;
    for (FileGroup &group : contents.groups) {
        std::ranges::stable_sort(group.files, {}, rankOf);
        for (FileGroup::File &file : group.files)
            files.insert(file.path, &file);
    }

    spellAsPhotos(rest, contents.groups);
    for (const QString &path : std::as_const(rest)) {
        const QString named = isSidecarName(path) ? withoutEnding(path) : QString();
        if (files.contains(named))
            files[named]->sidecars += path;
        else if (files.contains(withoutEnding(named)) && named.section('.', -1).toInt() > 1)
            files[withoutEnding(named)]->sidecars += path;
        else if (groups.contains(named))
            contents.groups[groups[named]].shared += path;
        else
            contents.others += path;
    }
    sortByName(contents.others);
    return contents;
}

bool belongsToAnotherProgram(const QString &name)
{
    static const QStringList names{"$RECYCLE.BIN",
                                   "System Volume Information",
                                   "Network Trash Folder",
                                   "lost+found",
                                   "#recycle",
                                   "#snapshot",
                                   "~snapshot",
                                   "@Recycle",
                                   "@Recently-Snapshot",
                                   "@eaDir"};
    // In other letters, the last may be the user's own word.
    return name.endsWith(".lrdata") || names.contains(name, Qt::CaseInsensitive) || name == "RECYCLER";
}

void sortByName(QStringList &paths)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(paths, [&](const QString &first, const QString &second) {
        const int order = collator.compare(first, second);
        return order == 0 ? first < second : order < 0;
    });
}

bool isVideoName(const QString &path)
{
    static const QStringList endings =
        QStringLiteral("mp4 mov m4v avi mts m2ts mpg mpeg mod 3gp 3g2 mkv webm wmv mxf crm nev braw r3d insv 360")
            .split(u' ');
    return endsIn(path, endings);
}

QString withoutEnding(const QString &path)
{
    const qsizetype dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.left(dot) : path;
}

QString realPath(const QString &path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QString real = file.canonicalFilePath();
    return !real.isEmpty() || file.isRoot() ? real : childPath(realPath(file.path()), file.fileName());
}

QString stemByPattern(const NamePattern &pattern, const QString &path, int sequence)
{
    Annotations annotations;
    if (pattern.usesAnnotations())
        failureOf([&] { annotations = readRecord({path}).annotations; });
    // A hidden photo would seem to be lost.
    return pattern.nameOf({path}, annotations, sequence).prepend('/').replace("/.", "/_").mid(1);
}

QString StemAllocator::take(const QString &wanted)
{
    QSet<QString> &taken = takenBeside(wanted);
    QString stem = wanted;
    while (taken.contains(stem.toLower()))
        stem = wanted + '-' + QString::number(++m_lastNumbers[wanted] + 1);
    taken += stem.toLower();
    return stem;
}

void StemAllocator::reserve(const QString &stem)
{
    takenBeside(stem) += stem.toLower();
}

QSet<QString> &StemAllocator::takenBeside(const QString &stem)
{
    const QString folder = QFileInfo(stem).path();
    if (const auto known = m_taken.find(folder); known != m_taken.end())
        return *known;
    QSet<QString> &taken = m_taken[folder];
    const GroupedFolder contents = GroupedFolder::of(folder);
    const auto stays = [this](const QString &path) { return !m_leaving.contains(path); };
    for (const FileGroup &group : contents.groups)
        if (std::ranges::any_of(group.files, stays, &FileGroup::File::path) || std::ranges::any_of(group.shared, stays))
            taken += group.stem.toLower();
    for (QString path : contents.others)
        if (isSidecarName(path))
            for (; path != withoutEnding(path); path = withoutEnding(path))
                taken += withoutEnding(path).toLower();
    return taken;
}

} // namespace calotype
