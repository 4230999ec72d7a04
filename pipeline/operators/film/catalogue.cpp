#include "pipeline/operators/film/catalogue.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/core/text.h"
#include "pipeline/operators/film/design.h"
#include "pipeline/operators/film/stock.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace calotype::film {
namespace {

constexpr std::size_t mostStocks = 512;

// A stock, or why the file that claims the id does not give one.
struct StockEntry {
    QString id;
    StockPointer stock{};
    QString problem{};
};

StockEntry readEntry(const QFileInfo &file)
{
    static Cache<StockEntry> entries(mostStocks);
    return *entries.get(versionOfFile(file.absoluteFilePath()), [&] {
        StockEntry entry{file.completeBaseName()};
        try {
            const JsonNode profile = readStockFile(file.filePath());
            entry.id = profile["info"]["stock"].text();
            if (designIds().contains(entry.id))
                profile["info"]["stock"].refuse(Text::tr("is the id of a built-in stock"));
            entry.stock = std::make_shared<const Stock>(readProfile(profile));
        } catch (const Error &error) {
            entry.problem = file.filePath() + ": " + error.message();
        }
        return entry;
    });
}

StockPointer builtIn(const QString &id)
{
    static Cache<Stock> stocks(mostStocks);
    return stocks.get(hashOf(id), [&] { return expandDesign(id); });
}

QFileInfoList profileFiles()
{
    QFileInfoList files;
    for (const QString &folder : {qEnvironmentVariable("CALOTYPE_FILM_DIR"), importFolder()})
        if (!folder.isEmpty())
            files += QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
    return files;
}

// Null if no file claims the id.
StockPointer findStock(const QString &id)
{
    if (designIds().contains(id))
        return builtIn(id);
    // A file is usually named after its stock, so most are never opened.
    const QFileInfoList all = profileFiles();
    QFileInfoList files;
    std::ranges::copy_if(all, std::back_inserter(files),
                         [&](const QFileInfo &file) { return file.completeBaseName() == id; });
    for (const QFileInfo &file : files + all)
        if (const StockEntry entry = readEntry(file); entry.id == id) {
            if (!entry.stock)
                throw Error(entry.problem);
            return entry.stock;
        }
    return nullptr;
}

// `message` takes the id and the nearest ones. A file that was refused may be the one that was meant, so it is named.
[[noreturn]] void refuseMissing(const QString &message, const QString &id, std::vector<StockPointer> Catalogue::*kind)
{
    const Catalogue all = catalogue();
    QStringList ids;
    for (const StockPointer &stock : all.*kind)
        if (stock->successor.isEmpty())
            ids += stock->id;
    const QString refused = all.problems.isEmpty() ? QString() : " (" + all.problems.front() + ')';
    throw Error(message.arg(id, nearestNames(id, ids)) + refused, Error::Kind::Usage);
}

void copyIntoImports(const QString &path, const QString &id)
{
    QFile original(path);
    if (!original.open(QIODevice::ReadOnly))
        throw Error(path + ": " + original.errorString());
    QDir().mkpath(importFolder());
    saveBytes(importFolder() + '/' + id + ".json", original.readAll());
}

} // namespace

std::vector<StockPointer> Catalogue::offeredFilms(const QStringList &inUse) const
{
    std::vector<StockPointer> offered;
    std::ranges::copy_if(films, std::back_inserter(offered), [&](const StockPointer &film) {
        return film->successor.isEmpty() || inUse.contains(film->id);
    });
    return offered;
}

Catalogue catalogue()
{
    Catalogue result;
    QStringList ids = designIds();
    for (const QFileInfo &file : profileFiles()) {
        if (const StockEntry entry = readEntry(file); entry.stock)
            ids += entry.id;
        else
            result.problems += entry.problem;
    }
    ids.removeDuplicates();
    for (const QString &id : ids) {
        try {
            if (const StockPointer stock = findStock(id))
                (stock->kind == StockKind::Paper ? result.papers : result.films).push_back(stock);
        } catch (const Error &error) {
            result.problems += error.message(); // A malformed file hides a good one of the same id.
        }
    }
    result.problems.removeDuplicates();
    for (auto *stocks : {&result.films, &result.papers})
        std::ranges::sort(*stocks, {}, [](const StockPointer &stock) {
            return std::tuple(!stock->builtIn, stock->monochrome, stock->kind, stock->cine, stock->name);
        });
    return result;
}

StockPointer findFilm(const QString &id)
{
    StockPointer stock = findStock(id);
    if (!stock)
        refuseMissing(Text::tr("the film '%1' is not installed; import its profile, or choose another such as %2"), id,
                      &Catalogue::films);
    if (stock->kind == StockKind::Paper)
        throw Error(Text::tr("'%1' is a paper, not a camera film").arg(id), Error::Kind::Usage);
    return stock;
}

StockPointer findPaper(const QString &id)
{
    StockPointer stock = findStock(id);
    if (!stock)
        refuseMissing(Text::tr("the paper '%1' is not installed; import its profile, or choose another such as %2"), id,
                      &Catalogue::papers);
    if (stock->kind != StockKind::Paper)
        throw Error(Text::tr("'%1' is a camera film, not a paper").arg(id), Error::Kind::Usage);
    return stock;
}

QString usualPaper(const Stock &film)
{
    if (!film.paper.isEmpty())
        return film.paper;
    return film.positive ? QString("none") : defaultPaper;
}

QString importFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/calotype/film";
}

Imported importProfiles(const QStringList &paths)
{
    Imported result;
    for (const QString &path : paths) {
        try {
            const StockEntry entry = readEntry(QFileInfo(path));
            if (!entry.stock)
                throw Error(entry.problem);
            copyIntoImports(path, entry.id);
            result.stocks.push_back(entry.stock);
        } catch (const Error &error) {
            result.problems += error.message();
        }
    }
    return result;
}

} // namespace calotype::film
