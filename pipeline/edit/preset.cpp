#include "pipeline/edit/preset.h"

#include "pipeline/edit/assignment.h"
#include "pipeline/edit/sidecar.h"
#include "pipeline/error.h"
#include "pipeline/text.h"

#include <QDir>
#include <QStandardPaths>

namespace calotype {
namespace {

QString pathOf(const QString &nameOrPath)
{
    const QStringList known = Preset::names();
    if (known.contains(nameOrPath))
        return QDir(Preset::folder()).filePath(nameOrPath + ".xmp");
    if (QFileInfo(nameOrPath).isFile())
        return nameOrPath;
    throw Error(known.isEmpty()
                    ? Text::tr("'%1' is not a file, and there are no presets in %2").arg(nameOrPath, Preset::folder())
                    : Text::tr("'%1' is neither a file nor a preset; the nearest are %2")
                          .arg(nameOrPath, nearestNames(nameOrPath, known)),
                Error::Kind::Usage);
}

} // namespace

Preset::Preset(QString path, Edit edit) : m_path(std::move(path)), m_edit(std::move(edit)) {}

QString Preset::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

QStringList Preset::names()
{
    QStringList names;
    for (const QFileInfo &file : QDir(folder()).entryInfoList({"*.xmp"}, QDir::Files | QDir::CaseSensitive))
        names += file.completeBaseName();
    return names;
}

Preset Preset::named(const QString &nameOrPath)
{
    const QString path = pathOf(nameOrPath);
    return {path, readEditFile(path).edit()};
}

std::vector<Settings> Preset::stepsFor(const Source &source) const
{
    std::vector<Settings> steps;
    for (Settings settings : m_edit.all()) {
        if (!m_edit.isActive(settings.instance))
            continue;
        if (const OperatorType *type = findOperatorType(settings.instance.id)) {
            for (auto &[key, value] : settings.values)
                if (const Parameter *parameter = type->parameter(key))
                    value = storedValue(*parameter, value, QFileInfo(m_path).absolutePath(), source);
            settings.values.merge(type->defaults(source).values);
        }
        steps.push_back(std::move(settings));
    }
    return steps;
}

} // namespace calotype
