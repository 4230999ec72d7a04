#include "pipeline/library/user_presets.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/sidecar/camera_presets.h"

#include <QDir>

namespace calotype::user_presets {

QString usableName(const QString &name)
{
    constexpr QChar divisionSlash(0x2215);
    constexpr QChar dotLeader(0x2024);
    QString usable = name.simplified().replace('/', divisionSlash);
    return usable.startsWith('.') ? usable.replace(0, 1, dotLeader) : usable;
}

void save(const Preset &preset, const QString &name)
{
    // If this fails, so does the writing, with the cause.
    QDir().mkpath(Preset::folder());
    preset.write(Preset::pathFor(name));
}

QString add(const Preset &preset, const QString &wanted)
{
    const QString stem = usableName(wanted);
    QString name = stem;
    for (int number = 2; name.isEmpty() || QFile::exists(Preset::pathFor(name)); ++number)
        name = QString("%1 %2").arg(stem, QString::number(number)).trimmed();
    save(preset, name);
    return name;
}

void rename(const QString &name, const QString &newName)
{
    if (name == newName)
        return;
    if (Preset::names().contains(newName))
        throw Error(Text::tr("There is a preset called “%1” already").arg(newName));
    if (QFile file(Preset::pathFor(name)); !file.rename(Preset::pathFor(newName)))
        throw Error(Text::tr("%1: %2").arg(Preset::pathFor(name), file.errorString()));
    camera_presets::rename(name, newName);
}

void remove(const QString &name)
{
    if (QFile file(Preset::pathFor(name)); !file.remove())
        throw Error(Text::tr("%1: %2").arg(file.fileName(), file.errorString()));
    camera_presets::rename(name, {});
}

QString import(const QString &path)
{
    const Preset preset = Preset::read(path);
    if (preset.settings().empty())
        throw Error(Text::tr("%1: the edit in this file changes nothing").arg(path));
    return add(preset, QFileInfo(path).completeBaseName());
}

} // namespace calotype::user_presets
