#include "pipeline/export/choices.h"

#include "pipeline/core/text.h"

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

} // namespace calotype
