#include "app/cli/upright_options.h"

#include "app/cli/console.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/plan.h"

namespace calotype::cli {
namespace {

// In the order of UprightMode.
std::vector<Option> modes()
{
    return {{"level", {}}, {"vertical", {}}, {"full", {}}};
}

QLineF parseLine(const QString &text)
{
    std::vector<double> numbers;
    for (const QString &part : text.split(',')) {
        bool isNumber = false;
        const double number = part.toDouble(&isNumber);
        numbers.push_back(isNumber ? number : -1);
    }
    if (numbers.size() != 4 || !std::ranges::all_of(numbers, [](double each) { return each >= 0 && each <= 1; }) ||
        (numbers[0] == numbers[2] && numbers[1] == numbers[3]))
        refuse(Text::tr("'%1' is not a line: give two different points as X,Y,X,Y, each from 0 to 1").arg(text));
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::vector<QLineF> inCropInput(std::vector<QLineF> lines, const SourcePointer &source, const Edit &edit)
{
    const Plan plan(source, edit.filtered([](const Settings &each) { return each.instance.id == "lens"; }));
    const auto moved = [&](QPointF share) {
        return plan.fromSource(plan.lastStep(),
                               {share.x() * source->size().width(), share.y() * source->size().height()});
    };
    for (QLineF &line : lines)
        line = {moved(line.p1()), moved(line.p2())};
    return lines;
}

} // namespace

Options UprightOptions::options()
{
    return {{"auto-upright", Text::tr("Set the crop's angle and perspective from each picture's own lines."),
             keysOf(modes()).join('|')},
            {"upright-line",
             Text::tr("Make a line vertical or horizontal. Its ends are in shares of the photo's sides. Repeatable."),
             "X,Y,X,Y"}};
}

UprightOptions::UprightOptions(const Arguments &arguments)
{
    arguments.allowOnlyOne("auto-upright", "upright-line");
    if (arguments.has("auto-upright"))
        m_mode = crop::UprightMode(
            withErrorContext("--auto-upright", [&] { return parseChoice(arguments.value("auto-upright"), modes()); }));
    for (const QString &text : arguments.values("upright-line"))
        m_lines.push_back(withErrorContext("--upright-line", [&] { return parseLine(text); }));
    if (m_lines.size() > 4)
        refuse("--upright-line: " + Text::tr("give at most four lines"));
}

std::vector<Assignment> UprightOptions::before(const std::vector<Assignment> &given, Edit edit,
                                               const SourcePointer &source, Engine &engine) const
{
    for (const Step &step : withErrorContext("--set", [&] { return stepsFor(given, edit, *source); }))
        step.applyTo(edit);
    const crop::Upright upright = m_mode ? crop::autoUpright(engine, source, edit, *m_mode)
                                         : crop::uprightAlong(inCropInput(m_lines, source, edit), *source, edit);
    if (!upright.remark.isEmpty())
        printNotices(source->path, {upright.remark});
    std::vector<Assignment> all;
    all.reserve(upright.values.size() + given.size());
    for (const auto &[key, value] : upright.values)
        all.push_back({{"crop"}, key, value});
    all.insert(all.end(), given.begin(), given.end());
    return all;
}

} // namespace calotype::cli
