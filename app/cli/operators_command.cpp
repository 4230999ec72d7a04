#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/operator_reference.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/assignment.h"

#include <QJsonObject>

namespace calotype::cli {
namespace {

Status runOperators(const Arguments &arguments)
{
    arguments.allowOnlyOne("json", "markdown");
    OperatorSelection types;
    for (const QString &id : arguments.operands())
        types.push_back(&operatorNamed(id));
    if (types.empty())
        for (const OperatorType &type : operatorTypes())
            types.push_back(&type);

    if (arguments.has("json"))
        print(referenceJson(types));
    else
        print(arguments.has("markdown") ? referenceMarkdown(types) : referenceText(types));
    return Status::Success;
}

} // namespace

Command operatorsCommand()
{
    return {"operators",
            "[OPERATOR...]",
            Text::tr("List the operators, with their parameters, ranges and defaults."),
            {{"json", Text::tr("Print JSON.")}, {"markdown", Text::tr("Print the manual's reference page.")}},
            runOperators};
}

} // namespace calotype::cli
