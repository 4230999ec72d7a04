#include "ui/shell/shell.h"

#include "ui/document/selection.h"
#include "ui/window/actions.h"
#include "ui/window/studio.h"

#include <QDir>
#include <QMenu>

namespace calotype {

Shell::Shell(const Studio &studio)
{
    connect(&studio.selection, &Selection::folderChanged, this, [this, &studio] {
        if (const QString folder = studio.selection.folder(); !folder.isEmpty())
            studio.actions.recentMenu()->addAction(QDir(folder).dirName(), this,
                                                   [&studio, folder] { studio.open(folder); });
    });
}

} // namespace calotype
