#include "app/cli/destinations.h"

#include "app/cli/arguments.h"
#include "pipeline/naming.h"
#include "pipeline/text.h"

#include <QDir>

#include <sys/stat.h>

#include <algorithm>

namespace calotype::cli {
namespace {

bool endsLikePicture(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(writableFormats(),
                               [&](const Format &format) { return format.suffixes.contains(suffix); });
}

// Each input's name with a new ending. The second and later of the same name get a number that no other input has.
QStringList pathsIn(const QDir &folder, const QStringList &inputs, const QString &suffix)
{
    std::set<QString> reserved;
    for (const QString &input : inputs)
        reserved.insert(QFileInfo(input).completeBaseName().toCaseFolded());

    std::set<QString> seen;
    QStringList paths;
    for (const QString &input : inputs) {
        const QString stem = QFileInfo(input).completeBaseName();
        QString name = stem;
        if (!seen.insert(stem.toCaseFolded()).second)
            for (int number = 2; !reserved.insert(name.toCaseFolded()).second; ++number)
                name = stem + '-' + QString::number(number);
        paths += folder.filePath(name + '.' + suffix);
    }
    return paths;
}

} // namespace

Destinations::Destinations(const QStringList &inputs, const QString &output, const QString &formatName)
{
    for (const QString &input : inputs)
        if (const std::optional<FileId> id = idOf(input))
            m_inputs.insert(*id);

    const bool hasFormat = !formatName.isEmpty();
    m_format = naming("--format", [&] { return &findFormat(hasFormat ? formatName : QString("jpeg")); });
    if (QFileInfo(output).isDir() || output.endsWith('/') || (hasFormat && !endsLikePicture(output))) {
        m_folder = output;
        m_paths = pathsIn(output, inputs, m_format->suffixes.first());
        return;
    }

    const QString suffix = QFileInfo(output).suffix();
    if (suffix.isEmpty())
        refuse(Text::tr("-o %1: give a file with an ending such as .jpg, or a folder with --format").arg(output));
    if (inputs.size() > 1)
        refuse(Text::tr("-o %1: several photos need a folder, not a file").arg(output));
    const Format *byEnding = naming("-o " + output, [&] { return &findFormat(suffix); });
    if (hasFormat && byEnding != m_format)
        refuse(Text::tr("-o %1: the ending does not fit --format %2").arg(output, formatName));
    m_format = byEnding;
    m_paths = {output};
}

void Destinations::check(const QString &path, bool overwrite) const
{
    const QString folder = QFileInfo(path).path();
    if (m_folder.isEmpty() && !QFileInfo(folder).isDir())
        throw Error(Text::tr("%1: there is no folder %2").arg(path, folder));
    const std::optional<FileId> id = idOf(path);
    if (id && m_inputs.contains(*id))
        throw Error(Text::tr("%1: this is one of the originals, which are never overwritten").arg(path));
    if (id && !overwrite)
        throw Error(Text::tr("%1: the file exists; --overwrite replaces it").arg(path));
}

void Destinations::makeFolder() const
{
    if (!m_folder.isEmpty() && !QDir().mkpath(m_folder))
        throw Error(Text::tr("%1: cannot make the folder: %2").arg(m_folder, qt_error_string()));
}

std::optional<Destinations::FileId> Destinations::idOf(const QString &path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileId(status.st_dev, status.st_ino);
}

} // namespace calotype::cli
