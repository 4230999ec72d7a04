#include "pipeline/export/batch.h"

#include "pipeline/core/text.h"

#include <QDir>

namespace calotype {

std::vector<Option> collisionOptions()
{
    return {{"fail", Text::tr("Report a failure")},
            {"skip", Text::tr("Skip the photo")},
            {"rename", Text::tr("Add a number")},
            {"overwrite", Text::tr("Overwrite, but never an original")}};
}

std::vector<Option> colourLabelOptions()
{
    return {{"none", Text::tr("None", "colour label")},
            {"red", Text::tr("Red")},
            {"yellow", Text::tr("Yellow")},
            {"green", Text::tr("Green")},
            {"blue", Text::tr("Blue")},
            {"purple", Text::tr("Purple")}};
}

QString Target::folderFor(const Photo &photo) const
{
    return isBesidePhotos ? QDir::cleanPath(QFileInfo(photo.path).dir().filePath(folder)) : folder;
}

} // namespace calotype
