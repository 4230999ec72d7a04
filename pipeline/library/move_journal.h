#pragma once

#include "pipeline/core/file_copy.h"

#include <QStringList>

#include <vector>

// Moves many files as one: afterwards all have their new paths, or all their old ones. A journal in the data folder
// makes that hold after a kill or a power cut too.
namespace calotype {

struct FileMove {
    QString from;
    QString to;
    // Which photo it is or belongs to; the photo comes first. If it cannot be given its name, its sidecars are not
    // either, or the file that is in the way would get them.
    int photo = 0;
    QByteArray contents{}; // If there are any, the file gets them in place of its own. Its date is kept.
};

// Files may take each other's names. Between drives they are copied and verified. Nothing is replaced. If it throws,
// all are back, unless the error says otherwise.
void moveFiles(const std::vector<FileMove> &moves, FileProgress &progress);

// Finishes or takes back what killed processes were moving. Call it before any photo is read. Returns a line for each
// file that could not be given its name; these are tried again next time.
QStringList settleInterruptedMoves();

} // namespace calotype
