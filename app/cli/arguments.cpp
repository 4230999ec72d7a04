#include "app/cli/arguments.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/parameter.h"

namespace calotype::cli {

Arguments::Arguments(const QStringList &words, const Options &options)
{
    // Otherwise `-overwrite` would name the output `verwrite`.
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.addOptions(options);
    if (m_parser.parse(words))
        return;
    if (m_parser.unknownOptionNames().isEmpty())
        refuse(m_parser.errorText());

    const QString unknown = "--" + m_parser.unknownOptionNames().first();
    QStringList known;
    for (const QCommandLineOption &option : options)
        known += "--" + option.names().last();
    refuse(Text::tr("unknown option '%1'; the nearest are %2").arg(unknown, nearestNames(unknown, known)));
}

std::optional<int> Arguments::integer(const QString &option, int low, int high) const
{
    if (!has(option))
        return std::nullopt;
    return withErrorContext("--" + option, [&] { return parseInteger(value(option), low, high); });
}

void Arguments::allowOnlyOne(const QString &option, const QString &other) const
{
    if (has(option) && has(other))
        refuse(Text::tr("--%1 and --%2 cannot be used together").arg(option, other));
}

void Arguments::allowOperands(qsizetype most) const
{
    if (operands().size() > most)
        refuse(Text::tr("unexpected argument '%1'").arg(operands().at(most)));
}

QString Arguments::photo() const
{
    allowOperands(1);
    if (operands().isEmpty())
        refuse(Text::tr("no photo is given"));
    return operands().first();
}

QString Arguments::optionsText() const
{
    // The parser's own first line knows nothing of commands.
    return m_parser.helpText().section('\n', 1).trimmed();
}

} // namespace calotype::cli
