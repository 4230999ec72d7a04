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

Depth parseDepth(const QString &text, const Format &format)
{
    QStringList depths;
    for (const Depth &depth : format.depths) {
        depths += QString::number(depth.bits);
        if (depths.last() == text)
            return depth;
    }
    refuse(Text::tr("%1 has no depth '%2', only %3").arg(format.label, text, depths.join(", ")));
}

QStringList keysOf(const std::vector<Option> &options)
{
    QStringList keys;
    for (const Option &option : options)
        keys += option.key;
    return keys;
}

// The first choice is the default.
template <typename Choice>
Choice choiceFrom(const Arguments &arguments, const QString &name, const std::vector<Option> &options)
{
    const QStringList keys = keysOf(options);
    const qsizetype index = arguments.has(name) ? keys.indexOf(arguments.value(name)) : 0;
    if (index < 0)
        refuse(Text::tr("--%1: '%2' is not one of %3").arg(name, arguments.value(name), keys.join(", ")));
    return Choice(index);
}

} // namespace

Options outputOptions()
{
    return {
        {"size", Text::tr("The long edge in pixels. A photo is never enlarged."), "N"},
        {"region", Text::tr("Only this part of the output."), "X,Y,W,H"},
        {"profile", Text::tr("An ICC file, or one of %1. Default: srgb.").arg(Profile::names().join(", ")),
         "NAME|FILE"},
        {"depth", Text::tr("Bits per sample; 32 is floating point. AVIF has 8 and 12."), "8|16|32"},
        {"quality", Text::tr("From 1 to 100, for lossy formats. Default: %1.").arg(ExportOptions().quality), "N"},
        {"sharpen", Text::tr("Sharpen at the output's size. Default: none."), keysOf(sharpeningOptions()).join('|')},
        {"no-dither", Text::tr("Round to 8 bits without dithering.")},
        {"metadata", Text::tr("What to keep of the photo's metadata. Default: all."),
         keysOf(metadataOptions()).join('|')},
        {"overwrite", Text::tr("Replace files that exist, but never an input.")}};
}

ExportOptions exportOptionsFrom(const Arguments &arguments, const Format &format)
{
    Depth depth = format.depths.front();
    if (arguments.has("depth"))
        depth = naming("--depth", [&] { return parseDepth(arguments.value("depth"), format); });
    ExportOptions options{.format = format.name,
                          .sample = depth.sample,
                          .bits = depth.bits,
                          .longEdge = arguments.integer("size", 1, longestEdge).value_or(0),
                          .overwrite = arguments.has("overwrite"),
                          .sharpening = choiceFrom<OutputSharpening>(arguments, "sharpen", sharpeningOptions()),
                          .dithers = !arguments.has("no-dither"),
                          .metadata = choiceFrom<KeptMetadata>(arguments, "metadata", metadataOptions())};
    options.quality = arguments.integer("quality", 1, 100).value_or(options.quality);
    if (arguments.has("region"))
        options.region = naming("--region", [&] { return parseRegion(arguments.value("region")); });
    if (arguments.has("profile"))
        options.profile =
            naming("--profile", [&] { return format.storedProfile(Profile::named(arguments.value("profile"))); });
    return options;
}

} // namespace calotype::cli
