#pragma once

#include "pipeline/operators/film/film.h"

// An edit names its film and paper, and records what each name stood for, as CHOICE=ID@DIGEST. Should the data on
// this machine be missing or different, that is reported.
namespace calotype::film {

struct Materials {
    explicit Materials(const operators::Film &settings);

    // Whether there is something to render with, even if it has changed.
    bool isComplete() const { return film != nullptr; }
    Hash hash() const;

    StockPointer film;
    StockPointer paper; // Null if the film itself is scanned.
    QStringList problems;
};

// Accepts this machine's data for what the user has just chosen by setting `key`, and for any choice without a record.
void recordStocks(operators::Film &settings, const QString &key);

} // namespace calotype::film
