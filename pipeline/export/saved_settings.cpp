#include "pipeline/export/saved_settings.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/settings_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace calotype::savedSettings {
namespace {

struct BuiltIn {
    Option option;
    std::map<QString, QString> values;
};

std::vector<BuiltIn> builtIns()
{
    return {
        {{"full", Text::tr("Full-size JPEG")}, {}},
        {{"web", Text::tr("JPEG for the web")},
         {{"folder", "web"}, {"size", "2048"}, {"quality", "85"}, {"sharpen", "standard"}}},
        {{"print", Text::tr("TIFF for print")}, {{"folder", "print"}, {"format", "tiff"}, {"profile", "adobe-rgb"}}}};
}

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/exports"};
}

QString pathOf(const QString &name)
{
    return folder().path() + '/' + QString(name).replace('%', "%25").replace('/', "%2F") + ".ini";
}

} // namespace

std::vector<Option> list()
{
    std::vector<Option> options;
    for (const BuiltIn &builtIn : builtIns())
        if (!isUsers(builtIn.option.key))
            options.push_back(builtIn.option);
    for (const QString &file : folder().entryList({"*.ini"}, QDir::Files | QDir::Hidden | QDir::CaseSensitive)) {
        const QString name = QUrl::fromPercentEncoding(QFileInfo("./" + file).completeBaseName().toUtf8());
        options.push_back({name, name});
    }
    return options;
}

bool isUsers(const QString &name)
{
    return QFileInfo(pathOf(name)).isFile();
}

ExportSettings load(const QString &nameOrPath)
{
    if (isUsers(nameOrPath))
        return readSettingsFile(pathOf(nameOrPath));
    for (const BuiltIn &builtIn : builtIns()) {
        if (builtIn.option.key != nameOrPath)
            continue;
        ExportSettings settings;
        for (const auto &[key, value] : builtIn.values)
            settings.set(key, value);
        return settings;
    }
    if (QFileInfo(nameOrPath).isFile())
        return readSettingsFile(nameOrPath);
    refuse(Text::tr("'%1' is neither a file nor saved settings; the nearest are %2")
               .arg(nameOrPath, nearestNames(nameOrPath, keysOf(list()))));
}

bool holds(const QString &name, const ExportSettings &settings)
{
    bool isSame = false;
    failureOf([&] { isSame = load(name) == settings; });
    return isSame;
}

std::vector<Batch> batchesFor(const ExportSettings &settings, const QStringList &others)
{
    std::vector<Batch> batches{settings.batch()};
    for (const QString &name : others) {
        const ExportSettings other = load(name);
        if (other == settings)
            continue;
        withErrorContext(name, [&] {
            Batch batch = other.batch();
            if (std::ranges::any_of(batches, [&](const Batch &earlier) { return batch.collidesWith(earlier); }))
                refuse(
                    Text::tr("two of the settings would write the same files; give them different folders or names"));
            batches.push_back(std::move(batch));
        });
    }
    return batches;
}

void save(const QString &name, const ExportSettings &settings)
{
    writeSettingsFile(pathOf(name), settings);
}

void remove(const QString &name)
{
    if (QFile file(pathOf(name)); !file.remove())
        throw Error(Text::tr("%1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace calotype::savedSettings
