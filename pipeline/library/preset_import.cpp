#include "pipeline/library/preset_import.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/library/user_presets.h"
#include "pipeline/sidecar/lightroom/converted_preset.h"

#include <QDirIterator>

namespace calotype {
namespace {

QStringList presetFilesIn(const QString &folder)
{
    // Or an archive of photos that was chosen by mistake would be searched, and its sidecars imported.
    constexpr int mostPresets = 2000;
    constexpr int mostEntries = 20'000;
    QStringList files;
    QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int seen = 0; entries.hasNext(); ++seen) {
        const QFileInfo file = entries.nextFileInfo();
        if (file.isFile() && QStringList{"xmp", "lrtemplate"}.contains(file.suffix().toLower()))
            files += file.filePath();
        if (files.size() > mostPresets || seen == mostEntries)
            throw Error(Text::tr("%1: it has too many files to be a folder of presets").arg(folder));
    }
    if (files.isEmpty())
        throw Error(Text::tr("%1: there are no presets in this folder").arg(folder));
    files.sort();
    return files;
}

void importFile(const QString &path, PresetImport &result)
{
    const std::optional<lightroom::ConvertedPreset> converted = lightroom::ConvertedPreset::read(path);
    if (!converted) {
        result.names += user_presets::import(path);
        return;
    }
    result.names += user_presets::add(converted->preset, converted->name);
    result.unmatched += converted->unmatched;
}

} // namespace

PresetImport PresetImport::of(const QStringList &paths)
{
    PresetImport result;
    for (const QString &path : paths) {
        QStringList files;
        result.failures +=
            failureOf([&] { files = QFileInfo(path).isDir() ? presetFilesIn(path) : QStringList(path); });
        for (const QString &file : std::as_const(files))
            result.failures += failureOf([&] { importFile(file, result); });
    }
    result.failures.removeAll(QString());
    result.unmatched.removeDuplicates();
    return result;
}

} // namespace calotype
