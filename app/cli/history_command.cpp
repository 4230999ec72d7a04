#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "app/cli/json.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/record.h"
#include "pipeline/sidecar/shared_marks.h"

namespace calotype::cli {
namespace {

// With every value, and a mask as its JSON.
QJsonObject objectOf(const Settings &settings, const Edit &edit)
{
    QJsonObject values;
    for (const auto &[key, value] : settings.values)
        values[key] = jsonOf(value);
    if (const NamedMask *mask = edit.mask(settings.maskId()))
        values[maskKey] = mask->mask.text();
    return {{"operator", settings.instance.id},
            {"instance", settings.instance.number},
            {"version", settings.version},
            {"enabled", settings.enabled},
            {"values", values}};
}

// `edit` is what the step has made.
QJsonObject objectOf(const Step &step, const Edit &edit, const Source &source)
{
    if (!step.hasInstance()) {
        const NamedMask *mask = edit.mask(step.masks.constFirst().target.id);
        return {{"mask", mask ? mask->title() : step.masks.constFirst().target.id},
                {"shape", mask ? mask->mask.text() : QJsonValue()}};
    }
    if (!step.removes)
        return objectOf(*edit.find(step.instance), edit);
    return objectOf(
        findOperatorType(step.instance.id) ? edit.settingsFor(step.instance, source) : Settings{step.instance}, edit);
}

QJsonObject objectOf(const Annotations &annotations, const Photo &photo)
{
    QJsonObject object{{"rating", annotations.rating},
                       {"label", colourLabelOptions().at(std::size_t(annotations.label)).key},
                       {"title", annotations.title},
                       {"keywords", QJsonArray::fromStringList(flatKeywords(photo, annotations.keywords))},
                       {"copyright", annotations.copyright}};
    if (const QStringList branches = annotations.keywords.filter("|"); !branches.isEmpty())
        object["keywordTrees"] = QJsonArray::fromStringList(branches);
    // By the clock at that place, so with no zone.
    QString taken = annotations.taken.toString(u"yyyy-MM-dd'T'HH:mm:ss.zzz");
    taken.remove(".000");
    for (const auto &[key, text] : {std::pair(u"caption", annotations.caption),
                                    std::pair(u"creator", annotations.creator), std::pair(u"taken", taken)})
        if (!text.isEmpty())
            object.insert(QStringView(key), text);
    if (!annotations.collections.isEmpty())
        object["collections"] = QJsonArray::fromStringList(annotations.collections);
    return object;
}

QJsonObject objectOf(const History &history, const QJsonObject &annotations, const Source &source)
{
    QJsonArray base;
    Edit edit = history.base();
    for (const Settings &settings : edit.all())
        base += objectOf(settings, edit);
    QJsonArray steps;
    for (const Step &step : history.steps()) {
        const QString description = describe(step, edit, &source);
        step.applyTo(edit);
        QJsonObject object = objectOf(step, edit, source);
        object["description"] = description;
        steps += object;
    }
    QJsonArray groups;
    for (const History::Group &group : history.groups())
        groups += QJsonObject{{"first", group.first}, {"count", group.count}, {"name", group.name}};
    QJsonObject object{{"base", base},
                       {"steps", steps},
                       {"groups", groups},
                       {"cursor", history.cursor()},
                       {"annotations", annotations}};
    if (!source.notices.isEmpty())
        object["notices"] = QJsonArray::fromStringList(source.notices);
    return object;
}

QString textOf(const History &history, const Source &source)
{
    QStringList look;
    Edit edit = history.base();
    for (const Settings &settings : edit.all())
        look += settings.instance.name();
    const auto mark = [&](int cursor) { return cursor == history.cursor() ? QString("*") : QString(); };
    QList<QStringList> rows{
        {mark(0), "0", look.join(", "), look.isEmpty() ? Text::tr("Original") : Text::tr("Default look")}};
    for (int step = 0; step < std::ssize(history.steps()); ++step) {
        const History::Group *group = history.groupOf(step);
        if (group && group->first == step)
            rows.append({{}, {}, group->name});
        const Step &change = history.steps()[step];
        const QString description = describe(change, edit, &source);
        change.applyTo(edit);
        rows.append({mark(step + 1), QString::number(step + 1),
                     QString(group ? 2 : 0, ' ') + (change.hasInstance() ? change.instance.name() : QString(maskKey)),
                     step < history.cursor() ? description : Text::tr("%1 (undone)").arg(description)});
    }
    return table(rows, "lrll");
}

Status runHistory(const Arguments &arguments)
{
    const Photo photo = photoNamed(arguments.photo(), arguments);
    const SourcePointer decoded = decode(photo.path);
    const Record record = existingRecord(photo);
    const History history = historyFor(record, *decoded);
    const SourcePointer source = calibrated(decoded, history.base().calibration());
    printNotices(photo.path, source->notices);
    if (arguments.has("json"))
        print(objectOf(history, objectOf(record.annotations, photo), *source));
    else
        print(textOf(history, *source));
    return Status::Success;
}

} // namespace

Command historyCommand()
{
    return {"history",
            "PHOTO",
            Text::tr("List the steps of a photo's edit."),
            {copyOption(), {"json", Text::tr("Print JSON, with every value and the annotations.")}},
            runHistory};
}

} // namespace calotype::cli
