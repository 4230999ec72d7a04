#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "pipeline/io/decoder.h"
#include "pipeline/text.h"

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

QJsonObject objectOf(const History &history)
{
    QJsonArray base;
    for (const Settings &settings : history.base())
        base += objectOf(settings);
    QJsonArray steps;
    for (const Settings &settings : history.steps()) {
        QJsonObject step = objectOf(settings);
        step["description"] = history.describe(int(steps.size()));
        steps += step;
    }
    return {{"base", base}, {"steps", steps}, {"cursor", history.cursor()}};
}

QString textOf(const History &history)
{
    QStringList look;
    for (const Settings &settings : history.base())
        look += settings.instance.name();
    QList<QStringList> rows{
        {{}, "0", look.join(", "), look.isEmpty() ? Text::tr("Original") : Text::tr("Default look")}};
    for (int step = 0; step < std::ssize(history.steps()); ++step) {
        const QString description = history.describe(step);
        rows.append({{},
                     QString::number(step + 1),
                     history.steps()[step].instance.name(),
                     step < history.cursor() ? description : Text::tr("%1 (undone)").arg(description)});
    }
    rows[history.cursor()].first() = "*";
    return table(rows, "lrll");
}

Status runHistory(const Arguments &arguments)
{
    const QString photo = arguments.photo();
    const History history = historyOf(photo, *decode(photo));
    if (arguments.has("json"))
        print(objectOf(history));
    else
        print(textOf(history));
    return Status::Success;
}

} // namespace

Command historyCommand()
{
    return {"history",
            "PHOTO",
            Text::tr("List the steps of a photo's edit."),
            {{"json", Text::tr("Print JSON, with every value.")}},
            runHistory};
}

} // namespace calotype::cli
