#include "pipeline/export/choices.h"

#include "pipeline/error.h"
#include "pipeline/text.h"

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
    return {{"none", Text::tr("None")},   {"red", Text::tr("Red")},   {"yellow", Text::tr("Yellow")},
            {"green", Text::tr("Green")}, {"blue", Text::tr("Blue")}, {"purple", Text::tr("Purple")}};
}

QStringList keysOf(const std::vector<Option> &options)
{
    QStringList keys;
    for (const Option &option : options)
        keys += option.key;
    return keys;
}

qsizetype parseChoice(const QString &key, const std::vector<Option> &options)
{
    const QStringList keys = keysOf(options);
    if (!keys.contains(key))
        throw Error(Text::tr("'%1' is not one of %2").arg(key, keys.join(", ")), Error::Kind::Usage);
    return keys.indexOf(key);
}

int parseInteger(const QString &text, int low, int high)
{
    const Parameter integers{.range = {double(low), double(high)}, .kind = Parameter::Kind::Integer};
    return int(std::get<double>(integers.parse(text)));
}

} // namespace calotype
