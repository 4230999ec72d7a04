#pragma once

#include <QStringList>

#include <lensfun/lensfun.h>

namespace calotype::lens {

// Where a whole copy of lensfun's data may be: lensfun-update-data's folders, the system's and the conda environment's.
QStringList dataFolders();

// Loads the copy with the latest timestamp.txt that can be read, and then the user's own profiles. Lensfun itself would
// look only where it was installed, and conda-forge's data is from 2015. False if there is nothing.
bool loadNewestData(lfDatabase &database, QStringList folders = dataFolders());

} // namespace calotype::lens
