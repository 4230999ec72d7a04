#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/library/photo_filter.h"
#include "pipeline/library/photo_index.h"
#include "pipeline/metadata/keywords.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace calotype::cli {
namespace {

using namespace std::chrono_literals;

// A year or a month stands for its first day, or its last.
QDate parseDay(const Arguments &arguments, const QString &option, bool isLast)
{
    if (!arguments.has(option))
        return {};
    const QString text = arguments.value(option);
    if (const QDate year = QDate::fromString(text, "yyyy"); year.isValid())
        return isLast ? year.addYears(1).addDays(-1) : year;
    if (const QDate month = QDate::fromString(text, "yyyy-M"); month.isValid())
        return isLast ? month.addMonths(1).addDays(-1) : month;
    if (const QDate day = QDate::fromString(text, "yyyy-M-d"); day.isValid())
        return day;
    refuse(Text::tr("--%1: '%2' is not a date such as 2025, 2025-07 or 2025-07-31").arg(option, text));
}

PhotoFilter filterOf(const Arguments &arguments)
{
    using Stars = PhotoFilter::Stars;
    PhotoFilter filter{.text = arguments.values("text").join(' '),
                       .collection = arguments.value("collection"),
                       .type = arguments.has("type") ? typeOf('.' + arguments.value("type")) : QString(),
                       .from = parseDay(arguments, "from", false),
                       .to = parseDay(arguments, "to", true)};
    if (const QString type = arguments.value("type").toLower();
        !type.isEmpty() && type != "raw" && !photoSuffixes().contains(type))
        refuse(Text::tr("--type: '%1' is not a type of photo, such as raw or jpeg").arg(type));
    if (filter.type == "RAW" && arguments.value("type").toUpper() != "RAW")
        refuse(Text::tr("--type: all raws are of the type 'raw'; --text finds an ending"));
    if (arguments.value("rating") == "rejected")
        filter.stars = Stars::Rejected;
    else if (const std::optional<int> least = arguments.integer("rating", 0, 5))
        filter.stars = least == 0 ? Stars::NotRejected : Stars(int(Stars::None) + *least);
    for (const QString &label : arguments.values("label"))
        filter.labels.insert(withErrorContext("--label", [&] { return parseLabel(label); }));
    // Here a comma is a part of the keyword, as other programs allow.
    for (const QString &keyword : arguments.values("keyword")) {
        QStringList pieces = keyword.trimmed().split(',');
        for (QString &piece : pieces)
            piece.replace(piece.trimmed(), parseKeywords(piece).value(0));
        filter.keywords += pieces.join(',');
    }
    return filter;
}

QJsonObject objectOf(const PhotoInfo &info)
{
    const Annotations &notes = info.annotations;
    return {{"path", info.photo.path},
            {"copy", info.photo.copy},
            {"rating", notes.rating},
            {"label", colourLabelOptions().at(std::size_t(notes.label)).key},
            {"title", notes.title},
            {"caption", notes.caption},
            {"creator", notes.creator},
            {"keywords", QJsonArray::fromStringList(notes.keywords)},
            {"collections", QJsonArray::fromStringList(notes.collections)},
            {"edited", info.isEdited()},
            {"taken", info.shooting.taken.toString("yyyy-MM-ddTHH:mm:ss")},
            {"camera", cameraOf(info.shooting)},
            {"lens", info.shooting.lens}};
}

Status runFind(const Arguments &arguments)
{
    arguments.allowOperands(1);
    if (arguments.operands().isEmpty())
        refuse(Text::tr("no folder is given"));
    const PhotoFilter filter = filterOf(arguments);
    const QString given = arguments.operands().front();
    const QString root = QDir::cleanPath(QFileInfo(given.startsWith(':') ? "./" + given : given).absoluteFilePath());
    if (!QFileInfo(root).isDir())
        throw Error(Text::tr("%1: there is no such folder").arg(given));

    Status status = Status::Success;
    const auto report = [&](const QString &fault) {
        if (fault.isEmpty())
            return;
        printNotice(fault);
        status = Status::Failure;
    };
    const PhotoMatcher matcher(filter);
    PhotoIndex index;
    QDeadlineTimer nextSave(3s);
    QJsonArray found;
    QString last;
    for (const QString &folder : treeOf(root)) {
        report(noticeOfOmissions(folder));
        const std::vector<FolderContents> contents = index.scan({folder});
        for (const PhotoInfo &listed : contents.front().photos) {
            const std::optional<PhotoInfo> info = listed.isRead() ? listed : index.read(listed.photo);
            report(info ? info->sidecarError : QString());
            if (!info || !matcher.passes(*info, wordsOf(*info, folder.mid(root.size()))))
                continue;
            if (arguments.has("json"))
                found += objectOf(*info);
            else if (std::exchange(last, info->photo.path) != info->photo.path) // Once for all of its virtual copies.
                print(info->photo.path);
        }
        if (nextSave.hasExpired()) {
            index.save();
            nextSave.setRemainingTime(3s);
        }
    }
    index.save();
    if (arguments.has("json"))
        print(QJsonObject{{"photos", found}});
    return status;
}

} // namespace

Command findCommand()
{
    return {
        "find",
        "FOLDER",
        Text::tr("List the photos in a folder and its sub-folders that match all that is asked."),
        {{"rating", Text::tr("At least N stars, or 'rejected'. 0 leaves out the rejected ones."), "N"},
         {"label", Text::tr("Only photos with this colour label. Repeatable."), keysOf(colourLabelOptions()).join('|')},
         {"keyword", Text::tr("This keyword, or one below it in a tree. Repeatable."), "WORD"},
         {"text", Text::tr("Each word is in the name, folder, texts, keywords, camera or lens."), "WORDS"},
         {"from", Text::tr("Taken in this year, month or day, or later."), "DATE"},
         {"to", Text::tr("Taken in this year, month or day, or earlier."), "DATE"},
         {"type", Text::tr("Of this type, such as raw or jpeg."), "TYPE"},
         {"collection", Text::tr("In this collection."), "NAME"},
         {"json", Text::tr("Print JSON, with each photo's marks and texts.")}},
        runFind};
}

} // namespace calotype::cli
