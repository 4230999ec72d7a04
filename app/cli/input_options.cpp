#include "app/cli/input_options.h"

#include "app/cli/changes.h"
#include "app/cli/console.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/sidecar.h"

#include <QDir>
#include <QSet>

#include <set>

namespace calotype::cli {
namespace {

class MarkFilter {
public:
    explicit MarkFilter(const Arguments &arguments)
        : m_leastRating(arguments.integer("rating", 0, 5).value_or(Annotations::rejected))
    {
        for (const QString &label : arguments.values("label"))
            m_labels.insert(withErrorContext("--label", [&] { return parseLabel(label); }));
    }

    bool isEmpty() const { return m_leastRating == Annotations::rejected && m_labels.empty(); }
    bool passes(const Annotations &annotations) const
    {
        return annotations.rating >= m_leastRating && (m_labels.empty() || m_labels.contains(annotations.label));
    }

private:
    int m_leastRating;
    std::set<ColourLabel> m_labels;
};

// How each photo's edit is built.
struct EditBuilder {
    explicit EditBuilder(const Arguments &arguments)
        : changes(arguments), usesOwn(!arguments.has("sidecar") && !arguments.has("no-sidecar")),
          isPlain(arguments.has("plain"))
    {
        arguments.allowOnlyOne("sidecar", "no-sidecar");
        if (arguments.has("sidecar"))
            shared = withErrorContext(
                "--sidecar", [&] { return readEditFile(arguments.value("sidecar"), MovedFiles::Ignore); },
                Error::Kind::Usage);
    }

    Edit editFor(const SourcePointer &source, const std::optional<History> &own) const
    {
        const std::optional<History> &stored = usesOwn ? own : shared;
        const auto start = [&] { return isPlain ? plainStart(*source) : camera_presets::startFor(*source); };
        History history = stored ? *stored : start();
        if (isPlain)
            history = plain(history, *source);
        withErrorContext(source->path, [&] { changes.addTo(history, source); });
        return history.edit();
    }

    Changes changes;
    bool usesOwn;
    bool isPlain;
    std::optional<History> shared;
};

// A record that cannot be read fails its photo only if it is needed.
BatchPhoto withRecord(const Photo &photo, const std::shared_ptr<const EditBuilder> &builder, bool isNeeded)
{
    BatchPhoto entry{photo};
    std::optional<History> own;
    try {
        if (isNeeded || builder->shared) {
            Record record = existingRecord(photo);
            entry.annotations = std::move(record.annotations);
            own = std::move(record.history);
        }
    } catch (const Error &error) {
        if (isNeeded) {
            entry.edit = [error](const SourcePointer &) -> Edit { throw Error(error.message()); };
            return entry;
        }
    }
    entry.edit = [builder, own = std::move(own)](const SourcePointer &source) { return builder->editFor(source, own); };
    return entry;
}

// But for those that are exported to, or a second run would export the first one's files.
QStringList foldersIn(const QString &root, std::span<const Batch> batches)
{
    const QStringList all = treeOf(root);
    QSet<QString> leftOut;
    for (const QString &folder : all)
        for (const Batch &batch : batches)
            if (const QString output =
                    QDir::cleanPath(QDir().absoluteFilePath(batch.target.folderFor({childPath(folder, "photo")})));
                !isWithin(folder, output) && isWithin(output, root))
                leftOut += output;
    QStringList folders;
    for (const QString &folder : all) {
        if (leftOut.contains(folder) || leftOut.contains(QFileInfo(folder).path()))
            leftOut += folder;
        else
            folders += folder;
    }
    return folders;
}

// Returns false after reporting a fault.
bool listFolder(const QString &folder, const QStringList &inside, std::vector<Photo> &photos)
{
    QStringList faults;
    for (const QString &each : inside) {
        const QString name = folder + each.mid(inside.front().size());
        faults += QFileInfo(each).isReadable() ? noticeOfMisnamedPhotos(name) : name + ": " + qt_error_string(EACCES);
        std::ranges::move(photosIn(each), std::back_inserter(photos));
    }
    faults.removeAll({});
    if (faults.isEmpty() && photos.empty())
        faults +=
            inside.size() > 1 || subFoldersOf(folder).isEmpty()
                ? Text::tr("%1: there are no photos in this folder").arg(folder)
                : Text::tr("%1: there are no photos in this folder; --recursive looks in its sub-folders").arg(folder);
    std::ranges::for_each(faults, printNotice);
    return faults.isEmpty();
}

} // namespace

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

Options inputOptions()
{
    return Options{{"rating", Text::tr("Only photos with at least N stars. 0 leaves out the rejected ones."), "N"},
                   {"label", Text::tr("Only photos with this colour label. Repeatable."),
                    keysOf(colourLabelOptions()).join('|')},
                   {"recursive", Text::tr("Take the photos in a folder's sub-folders too.")},
                   copyOption(),
                   {"sidecar", Text::tr("Use the edit in this file instead of each photo's own."), "FILE"},
                   {"no-sidecar", Text::tr("Ignore each photo's own edit.")},
                   plainOption()} +
           Changes::options();
}

bool addPhotos(std::span<Batch> batches, const Arguments &arguments)
{
    const MarkFilter filter(arguments);
    const auto builder = std::make_shared<const EditBuilder>(arguments);
    const bool needsRecords =
        builder->usesOwn || !filter.isEmpty() ||
        std::ranges::any_of(batches, [](const Batch &each) { return each.target.pattern.usesAnnotations(); });
    Batch &first = batches.front();

    bool foundAll = true;
    std::set<Photo> seen;
    for (const QString &input : arguments.operands()) {
        const Photo named = photoNamed(input, arguments);
        std::vector<Photo> photos;
        if (QFileInfo(input).isDir())
            foundAll &= listFolder(input,
                                   arguments.has("recursive") ? foldersIn(QDir::cleanPath(named.path), batches)
                                                              : QStringList(named.path),
                                   photos);
        else
            photos = {named};
        for (const Photo &photo : photos) {
            if (!seen.insert(photo).second)
                continue;
            const bool isWanted = !arguments.has("copy") || photo.copy == named.copy;
            BatchPhoto entry = withRecord(photo, builder, isWanted && needsRecords);
            // A photo that cannot be judged stays in, so that it is reported.
            if (isWanted && (!entry.annotations || filter.passes(*entry.annotations) || !QFileInfo::exists(photo.path)))
                first.photos.push_back(std::move(entry));
            else
                first.leftOut += photo.path;
        }
    }
    for (Batch &other : batches.subspan(1)) {
        other.photos = first.photos;
        other.leftOut = first.leftOut;
    }
    return foundAll;
}

} // namespace calotype::cli
