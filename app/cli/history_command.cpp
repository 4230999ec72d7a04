#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/photos.h"
#include "pipeline/core/text.h"
#include "pipeline/export/choices.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/record.h"

namespace calotype::cli {
namespace {

QJsonObject objectOf(const Settings &settings)
{
    QJsonObject values;
    for (const auto &[key, value] : settings.values)
        values[key] = jsonOf(value);
    return {{"operator", settings.instance.id},
            {"instance", settings.instance.number},
            {"version", settings.version},
            {"enabled", settings.enabled},
            {"values", values}};
}

QJsonObject objectOf(const Annotations &annotations)
{
    return {{"rating", annotations.rating},
            {"label", colourLabelOptions().at(std::size_t(annotations.label)).key},
            {"title", annotations.title},
            {"keywords", QJsonArray::fromStringList(annotations.keywords)},
            {"copyright", annotations.copyright}};
}

QJsonObject objectOf(const History &history, const Annotations &annotations, const Source &source)
{
    QJsonArray base;
    for (const Settings &settings : history.base())
        base += objectOf(settings);
    QJsonArray steps;
    for (const Settings &settings : history.steps()) {
        QJsonObject step = objectOf(settings);
        step["description"] = history.describe(int(steps.size()), &source);
        steps += step;
    }
    QJsonArray groups;
    for (const History::Group &group : history.groups())
        groups += QJsonObject{{"first", group.first}, {"count", group.count}, {"name", group.name}};
    return {{"base", base},
            {"steps", steps},
            {"groups", groups},
            {"cursor", history.cursor()},
            {"annotations", objectOf(annotations)}};
}

QString textOf(const History &history, const Source &source)
{
    QStringList look;
    for (const Settings &settings : history.base())
        look += settings.instance.name();
    const auto mark = [&](int cursor) { return cursor == history.cursor() ? QString("*") : QString(); };
    QList<QStringList> rows{
        {mark(0), "0", look.join(", "), look.isEmpty() ? Text::tr("Original") : Text::tr("Default look")}};
    for (int step = 0; step < std::ssize(history.steps()); ++step) {
        const History::Group *group = history.groupOf(step);
        if (group && group->first == step)
            rows.append({{}, {}, group->name});
        const QString description = history.describe(step, &source);
        rows.append({mark(step + 1), QString::number(step + 1),
                     QString(group ? 2 : 0, ' ') + history.steps()[step].instance.name(),
                     step < history.cursor() ? description : Text::tr("%1 (undone)").arg(description)});
    }
    return table(rows, "lrll");
}

Status runHistory(const Arguments &arguments)
{
    const Photo photo = photoNamed(arguments.photo(), arguments);
    const SourcePointer source = decode(photo.path);
    const Record record = existingRecord(photo);
    const History history = historyFor(record, *source);
    if (arguments.has("json"))
        print(objectOf(history, record.annotations, *source));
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
