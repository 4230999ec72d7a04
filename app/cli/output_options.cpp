#include "app/cli/output_options.h"

#include "app/cli/application.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/saved_settings.h"

#include <QFileInfo>

namespace calotype::cli {
namespace {

QRect parseRegion(const QString &text)
{
    constexpr int most = ExportSettings::longestEdge;
    const QStringList numbers = text.split(',');
    if (numbers.size() != 4)
        refuse(Text::tr("'%1' is not of the form X,Y,W,H").arg(text));
    return {parseInteger(numbers[0], 0, most), parseInteger(numbers[1], 0, most), parseInteger(numbers[2], 1, most),
            parseInteger(numbers[3], 1, most)};
}

bool endsLikePicture(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(writableFormats(),
                               [&](const Format &format) { return format.suffixes.contains(suffix); });
}

bool namesFile(const Arguments &arguments, bool isSingle)
{
    const QString output = arguments.value("output");
    if (output.isEmpty() || QFileInfo(output).isDir() || output.endsWith('/'))
        return false;
    const bool expectsFolder =
        !isSingle || arguments.has("format") || arguments.has("settings") || arguments.has("name");
    if (expectsFolder && !endsLikePicture(output))
        return false;
    if (QFileInfo(output).suffix().isEmpty())
        refuse(Text::tr("-o %1: give a file with an ending such as .jpg, or a folder with --format").arg(output));
    if (!isSingle)
        refuse(Text::tr("-o %1: several photos need a folder, not a file").arg(output));
    if (arguments.count("settings") > 1)
        refuse(Text::tr("-o %1: several settings need a folder, not a file").arg(output));
    if (arguments.has("name"))
        refuse(Text::tr("-o %1: --name needs a folder, not a file").arg(output));
    return true;
}

// Empty if the call does not say.
QString formatFrom(const Arguments &arguments, bool isFile)
{
    const QString output = arguments.value("output");
    const QString given = arguments.value("format");
    const QString name = given.isEmpty() ? given : withErrorContext("--format", [&] { return findFormat(given).name; });
    QString byEnding =
        isFile ? withErrorContext("-o " + output, [&] { return findFormat(QFileInfo(output).suffix()).name; }) : name;
    if (!name.isEmpty() && byEnding != name)
        refuse(Text::tr("-o %1: the ending does not fit --format %2").arg(output, given));
    return byEnding;
}

ExportSettings settingsFrom(const Arguments &arguments, const QString &saved, bool isFile)
{
    ExportSettings settings;
    settings.set("existing", "fail");
    if (arguments.has("settings"))
        settings = withErrorContext("--settings", [&] { return savedSettings::load(saved); }, Error::Kind::Usage);
    else if (arguments.value("output").isEmpty())
        refuse(Text::tr("no output is given; name a file or a folder with -o"));

    if (const QString format = formatFrom(arguments, isFile); !format.isEmpty() && format != settings.value("format")) {
        settings.set("format", format);
        settings.set("depth", {});
    }
    arguments.allowOnlyOne("watermark", "watermark-text");
    if (arguments.has("watermark") || arguments.has("watermark-text")) {
        settings.set("watermark", {});
        settings.set("watermark-text", {});
    }
    for (const QString &key :
         QStringList{"name", "existing", "size", "profile", "depth", "quality", "sharpen", "metadata", "ppi",
                     "max-size", "border", "border-colour", "watermark", "watermark-text", "watermark-position",
                     "watermark-size", "watermark-opacity", "headroom"})
        if (arguments.has(key))
            settings.set(key, arguments.value(key));
    for (const QString &key : QStringList{"enlarge", "pad"})
        if (arguments.has(key))
            settings.set(key, "true");
    arguments.allowOnlyOne("overwrite", "existing");
    if (arguments.has("overwrite"))
        settings.set("existing", "overwrite");
    if (arguments.has("no-dither"))
        settings.set("dither", "false");
    if (arguments.has("hdr") || arguments.has("headroom"))
        settings.set("hdr", "true");
    return settings;
}

Batch batchFrom(const Arguments &arguments, const QString &saved, bool isFile)
{
    const ExportSettings settings = settingsFrom(arguments, saved, isFile);
    const auto nameOf = [&](const QString &key) -> QString {
        // There is no option called dither to ask for.
        const bool isSaved = arguments.has("settings") && (key == "dither" || !arguments.has(key));
        return isSaved ? saved + ": " + key : "--" + key;
    };
    if (!settings.value("watermark-text").isEmpty())
        Application::loadFonts();
    Batch batch = settings.batch(nameOf);
    if (const QString output = arguments.value("output"); !output.isEmpty()) {
        (isFile ? batch.target.file : batch.target.folder) = output;
        batch.target.isBesidePhotos = false;
    }
    if (arguments.has("region") && batch.finishing.addsPixels())
        refuse(Text::tr("--region cannot be used with a border, a watermark or --enlarge"));
    if (arguments.has("region"))
        batch.options.region = withErrorContext("--region", [&] { return parseRegion(arguments.value("region")); });
    return batch;
}

bool collide(const std::vector<Batch> &batches)
{
    return std::ranges::any_of(batches, [&](const Batch &batch) {
        return std::any_of(batches.data(), &batch, [&](const Batch &earlier) { return batch.collidesWith(earlier); });
    });
}

} // namespace

Options outputOptions()
{
    QStringList formats;
    for (const Format &format : writableFormats())
        formats += format.name;
    return {
        {{"o", "output"}, Text::tr("A file, whose ending picks the format, or a folder."), "OUTPUT"},
        {"settings",
         Text::tr("Start from saved export settings, such as 'web'. Other options win over them. Repeatable."),
         "NAME|FILE"},
        {"format", Text::tr("For a folder: one of %1. Default: jpeg.").arg(formats.join(", ")), "NAME"},
        {"name",
         Text::tr("For a folder: the files' names, with a slash for a sub-folder. It may hold %1. Default: {name}.")
             .arg('{' + keysOf(NamePattern::tokens()).join("}, {") + '}'),
         "PATTERN"},
        {"existing",
         Text::tr("What to do if a file exists: one of %1. Default: fail, or what --settings says.")
             .arg(keysOf(collisionOptions()).join(", ")),
         "ACTION"},
        {"overwrite", Text::tr("The same as --existing overwrite. An original is never replaced.")},
        {"size",
         Text::tr("The long edge in pixels, or a box such as 1920x1080, 15x10cm or 6x4in, which is turned to suit the "
                  "photo."),
         "SIZE"},
        {"ppi", Text::tr("Pixels for each inch of a size on paper. Default: 300."), "N"},
        {"enlarge", Text::tr("Enlarge a photo that is smaller than the size.")},
        {"pad", Text::tr("Widen the border until the export fills the box.")},
        {"max-size", Text::tr("Lower the quality until the file is no larger, as in 500kB or 2MB."), "BYTES"},
        {"border", Text::tr("A border inside the size, as in 5mm, 20px, or 3% of the long edge."), "WIDTH"},
        {"border-colour", Text::tr("A name or #RRGGBB. Default: white."), "COLOUR"},
        {"watermark", Text::tr("A picture to lay over each export."), "FILE"},
        {"watermark-text", Text::tr("A line of text to lay over each export."), "TEXT"},
        {"watermark-position",
         Text::tr("One of %1. Default: bottom-right.").arg(keysOf(watermarkPositions()).join(", ")), "PLACE"},
        {"watermark-size", Text::tr("Its longer side against the photo's. Default: 20."), "PERCENT"},
        {"watermark-opacity", Text::tr("From 1 to 100. Default: 70."), "PERCENT"},
        {"region", Text::tr("Only this part of the output."), "X,Y,W,H"},
        {"profile", Text::tr("An ICC file, or one of %1. Default: srgb.").arg(Profile::names().join(", ")),
         "NAME|FILE"},
        {"depth", Text::tr("Bits per sample; 32 is floating point. AVIF has 8 and 12."), "8|16|32"},
        {"quality", Text::tr("From 1 to 100, for lossy formats. Default: %1.").arg(ExportOptions().quality), "N"},
        {"sharpen", Text::tr("Sharpen at the output's size. Default: none."), keysOf(sharpeningOptions()).join('|')},
        {"hdr", Text::tr("For HDR screens: a JPEG with a gain map, or PQ in AVIF and JPEG XL.")},
        {"headroom", Text::tr("HDR that reaches at most this many stops above white, from 1 to 5. Default: 3."), "N"},
        {"no-dither", Text::tr("Round to 8 bits without dithering.")},
        {"metadata",
         Text::tr("What to keep of the photo's metadata. Default: no-location, which leaves out the position, serial "
                  "numbers, the camera's owner, faces and unknown fields."),
         keysOf(metadataOptions()).join('|')}};
}

std::vector<Batch> batchesFrom(const Arguments &arguments, bool isSingle)
{
    const bool isFile = namesFile(arguments, isSingle);
    QStringList names = arguments.has("settings") ? arguments.values("settings") : QStringList{QString()};
    names.removeDuplicates();
    std::vector<Batch> batches;
    for (const QString &name : std::as_const(names))
        batches.push_back(batchFrom(arguments, name, isFile));
    if (collide(batches) && !arguments.value("output").isEmpty())
        for (qsizetype index = 0; index < names.size(); ++index) {
            const QString name = QFileInfo(names[index]).fileName();
            batches[index].target.folder += '/' + (name.endsWith(".ini") ? name.chopped(4) : name);
        }
    if (collide(batches))
        refuse(Text::tr("two of the settings would write the same files; give them different folders or names"));
    return batches;
}

} // namespace calotype::cli
