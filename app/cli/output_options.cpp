#include "app/cli/output_options.h"

#include "pipeline/naming.h"
#include "pipeline/text.h"

namespace calotype::cli {
namespace {

constexpr int longestEdge = 1'000'000;

QRect parseRegion(const QString &text)
{
    const QStringList numbers = text.split(',');
    if (numbers.size() != 4)
        refuse(Text::tr("'%1' is not of the form X,Y,W,H").arg(text));
    return {parseInteger(numbers[0], 0, longestEdge), parseInteger(numbers[1], 0, longestEdge),
            parseInteger(numbers[2], 1, longestEdge), parseInteger(numbers[3], 1, longestEdge)};
}

Sample parseDepth(const QString &text, const Format &format)
{
    QStringList depths;
    for (const Sample sample : format.samples) {
        depths += QString::number(8 * bytesOf(sample));
        if (depths.last() == text)
            return sample;
    }
    refuse(Text::tr("%1 has no depth '%2', only %3").arg(format.label, text, depths.join(", ")));
}

} // namespace

Options outputOptions()
{
    return {{"size", Text::tr("The long edge in pixels. A photo is never enlarged."), "N"},
            {"region", Text::tr("Only this part of the output."), "X,Y,W,H"},
            {"profile", Text::tr("An ICC file, or one of %1. Default: srgb.").arg(Profile::names().join(", ")),
             "NAME|FILE"},
            {"depth", Text::tr("Bits per sample; 32 is floating point."), "8|16|32"},
            {"quality", Text::tr("From 1 to 100, for lossy formats. Default: %1.").arg(ExportOptions().quality), "N"},
            {"overwrite", Text::tr("Replace files that exist, but never an input.")}};
}

ExportOptions exportOptionsFrom(const Arguments &arguments, const Format &format)
{
    ExportOptions options{.format = format.name,
                          .sample = format.samples.front(),
                          .longEdge = arguments.integer("size", 1, longestEdge).value_or(0),
                          .overwrite = arguments.has("overwrite")};
    options.quality = arguments.integer("quality", 1, 100).value_or(options.quality);
    if (arguments.has("depth"))
        options.sample = naming("--depth", [&] { return parseDepth(arguments.value("depth"), format); });
    if (arguments.has("region"))
        options.region = naming("--region", [&] { return parseRegion(arguments.value("region")); });
    if (arguments.has("profile"))
        options.profile = naming("--profile", [&] { return Profile::named(arguments.value("profile")); });
    return options;
}

} // namespace calotype::cli
