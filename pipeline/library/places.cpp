#include "pipeline/library/places.h"

#include "pipeline/library/shoot_model.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>

namespace calotype {
namespace {

constexpr char favouritesKey[] = "library/favourites";
constexpr char searchesKey[] = "library/searches";
constexpr char collectionsKey[] = "library/collections";

// In the order of their enumerations.
const QStringList starsNames{"any", "not-rejected", "rejected", "none", "1", "2", "3", "4", "5"};
const QStringList editsNames{"any", "edited", "unedited"};
const QStringList labelNames{"none", "red", "yellow", "green", "blue", "purple"};

// As JSON, since a name may hold anything, and a key of QSettings may not.
QJsonObject stored(const char *key)
{
    return QJsonDocument::fromJson(QSettings().value(key).toString().toUtf8()).object();
}

void store(const char *key, const QJsonObject &object)
{
    QSettings().setValue(key, QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

QStringList textsIn(const QJsonValue &value)
{
    return value.toVariant().toStringList();
}

QStringList cleanFolders(QStringList folders)
{
    folders.removeIf(QDir::isRelativePath);
    std::ranges::transform(folders, folders.begin(), QDir::cleanPath);
    return folders;
}

template <typename Enumeration>
Enumeration named(const QStringList &names, const QString &name)
{
    return Enumeration(std::max(0, int(names.indexOf(name))));
}

QJsonObject jsonOf(const Places::Search &search)
{
    const PhotoFilter &filter = search.filter;
    QJsonArray labels;
    for (const ColourLabel label : filter.labels)
        labels += labelNames[int(label)];
    QJsonObject json{{"stars", starsNames[int(filter.stars)]},
                     {"labels", labels},
                     {"edits", editsNames[int(filter.edits)]},
                     {"text", filter.text},
                     {"collection", filter.collection},
                     {"camera", filter.camera},
                     {"lens", filter.lens},
                     {"type", filter.type},
                     {"from", filter.from.toString(Qt::ISODate)},
                     {"to", filter.to.toString(Qt::ISODate)}};
    if (search.scope) {
        json["trees"] = QJsonArray::fromStringList(search.scope->trees);
        json["folders"] = QJsonArray::fromStringList(search.scope->folders);
    }
    return json;
}

Places::Search searchIn(const QJsonObject &json)
{
    Places::Search search{.filter = {.stars = named<PhotoFilter::Stars>(starsNames, json["stars"].toString()),
                                     .edits = named<PhotoFilter::Edits>(editsNames, json["edits"].toString()),
                                     .text = json["text"].toString(),
                                     .collection = json["collection"].toString(),
                                     .camera = json["camera"].toString(),
                                     .lens = json["lens"].toString(),
                                     .type = json["type"].toString(),
                                     .from = QDate::fromString(json["from"].toString(), Qt::ISODate),
                                     .to = QDate::fromString(json["to"].toString(), Qt::ISODate)}};
    for (const QString &label : textsIn(json["labels"]))
        search.filter.labels.insert(named<ColourLabel>(labelNames, label));
    if (json.contains("trees"))
        search.scope = {cleanFolders(textsIn(json["trees"])), cleanFolders(textsIn(json["folders"]))};
    return search;
}

} // namespace

QStringList Places::favourites()
{
    if (const QSettings settings; settings.contains(favouritesKey))
        return cleanFolders(settings.value(favouritesKey).toStringList());
    // Where there is no such folder, the desktop may name the home folder.
    const QString pictures = QDir::cleanPath(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    return pictures != QDir::homePath() && QFileInfo(pictures).isDir() ? QStringList(pictures) : QStringList();
}

void Places::setFavourite(const QString &folder, bool isFavourite)
{
    QStringList folders = favourites();
    folders.removeAll(folder);
    if (isFavourite)
        folders += folder;
    QSettings().setValue(favouritesKey, folders);
    emit changed();
}

FolderSet Places::library()
{
    return FolderSet{.trees = favourites()}.simplified();
}

std::map<QString, Places::Search> Places::searches()
{
    const QJsonObject all = stored(searchesKey);
    std::map<QString, Search> searches;
    for (auto next = all.begin(); next != all.end(); ++next)
        searches[next.key()] = searchIn(next.value().toObject());
    return searches;
}

void Places::setSearch(const QString &name, const std::optional<Search> &search)
{
    QJsonObject all = stored(searchesKey);
    if (search)
        all[name] = jsonOf(*search);
    else
        all.remove(name);
    store(searchesKey, all);
    emit changed();
}

QStringList Places::collections()
{
    return stored(collectionsKey).keys();
}

FolderSet Places::scopeOf(const QString &collection)
{
    return FolderSet{favourites(), cleanFolders(textsIn(stored(collectionsKey).value(collection)))}.simplified();
}

void Places::forgetCollection(const QString &name)
{
    QJsonObject all = stored(collectionsKey);
    all.remove(name);
    store(collectionsKey, all);
    emit changed();
}

void Places::noteCollections(const FolderSet &read, const ShootModel &photos, Folders folders)
{
    const QJsonObject before = stored(collectionsKey);
    // One that is not there may be on a drive that is not plugged in.
    for (auto next = before.begin(); next != before.end(); ++next)
        for (const QString &folder : textsIn(next.value()))
            if (!read.holds(folder) || (!photos.folders().contains(folder) && !QFileInfo::exists(folder)))
                folders[next.key()].insert(folder);
    for (const auto &[path, folder] : photos.folders())
        for (const ShootModel::RowPointer &row : folder.rows)
            for (const QString &name : std::as_const(row->info.annotations.collections))
                folders[name].insert(path);
    QJsonObject after;
    for (const auto &[name, paths] : folders)
        after[name] = QJsonArray::fromStringList({paths.begin(), paths.end()});
    if (after == before)
        return;
    store(collectionsKey, after);
    if (after.keys() != before.keys())
        emit changed();
}

} // namespace calotype
