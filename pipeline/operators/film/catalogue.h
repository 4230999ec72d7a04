#pragma once

#include "pipeline/operators/film/stock.h"

#include <QStringList>

#include <memory>

// The stocks that this machine has: the built-in ones, then the profiles in the folder that CALOTYPE_FILM_DIR names,
// then those imported. Of two with one id, the first counts. Any thread may call these. A file is read when it is
// first needed, and again if it has changed.
namespace calotype::film {

using StockPointer = std::shared_ptr<const Stock>;

inline const QString defaultFilm = "soft_portrait_400";
inline const QString defaultPaper = "natural_paper";

struct Catalogue {
    // Built-in ones first; then colour negatives, slides and monochrome stocks; then by name.
    std::vector<StockPointer> films;
    std::vector<StockPointer> papers;
    QStringList problems; // A line for each file that was refused.

    // The films to choose from. One that has a successor is left out, unless its id is among `inUse`.
    std::vector<StockPointer> offeredFilms(const QStringList &inUse = {}) const;
};

// Reads every profile.
Catalogue catalogue();

// Each reads no more than it must. Throws if there is no such film or paper, or if its file is malformed.
StockPointer findFilm(const QString &id);
StockPointer findPaper(const QString &id);

// The id of what `paper=auto` prints a film on, or "none".
QString usualPaper(const Stock &film);

QString importFolder();

struct Imported {
    std::vector<StockPointer> stocks;
    QStringList problems; // A line for each file that was refused; the others are still imported.
};

// Copies spektrafilm profiles into importFolder(), replacing earlier imports of the same ids.
Imported importProfiles(const QStringList &paths);

} // namespace calotype::film
