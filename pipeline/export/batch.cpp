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

bool Batch::collidesWith(const Batch &other) const
{
    const auto folderOf = [](const Target &of) { return QDir::cleanPath(of.folderFor({"/any/photo"})); };
    return folderOf(target) == folderOf(other.target) && target.pattern == other.target.pattern &&
           options.format == other.options.format;
}

} // namespace calotype
