#include "app/cli/photos.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"

#include <QFileInfo>

namespace calotype::cli {

QCommandLineOption copyOption()
{
    return {"copy", Text::tr("A virtual copy, from 2. Copy 1 is the photo itself."), "N"};
}

Photo photoNamed(const QString &path, const Arguments &arguments)
{
    // To Qt, a path that starts with a colon names one of the program's resources.
    const QFileInfo file(path.startsWith(':') ? "./" + path : path);
    return {file.absoluteFilePath(), arguments.integer("copy", 1, 9999).value_or(1)};
}

bool isMissingCopy(const Photo &photo)
{
    return photo.copy > 1 && !QFileInfo::exists(photo.sidecar()) && !unsavedRecord(photo);
}

Record existingRecord(const Photo &photo)
{
    if (isMissingCopy(photo))
        throw Error(Text::tr("%1: there is no virtual copy %2").arg(photo.path, QString::number(photo.copy)));
    return readRecord(photo);
}

ColourLabel parseLabel(const QString &text)
{
    return ColourLabel(parseChoice(text.toLower(), colourLabelOptions()));
}

} // namespace calotype::cli
