#include "app/cli/application.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/library_versions.h"
#include "pipeline/library/move_journal.h"
#include "pipeline/operators/catalogue.h"

namespace calotype::cli {
namespace {

QString overview(const QList<Command> &commands)
{
    QList<QStringList> rows;
    for (const Command &command : commands)
        rows.append({command.name, command.summary});
    return Text::tr("Usage: calotype-cli COMMAND [options]\n"
                    "Edits and exports photos without a display.\n\n"
                    "Commands:\n%1\n\n"
                    "'calotype-cli COMMAND --help' lists a command's options, and --version gives the version.\n"
                    "The exit status is 0 for success, 1 if a file failed, and 2 for a wrong call.")
        .arg(table(rows, "ll", 2));
}

Status runCommand(const Command &command, const QStringList &words)
{
    const Arguments arguments(words, command.options + Options{{{"h", "help"}, Text::tr("Show this help.")}});
    if (!arguments.has("help"))
        return command.run(arguments);
    const QString call = QString("calotype-cli %1 %2").arg(command.name, command.operands).trimmed();
    print(Text::tr("Usage: %1 [options]\n%2\n\n%3").arg(call, command.summary, arguments.optionsText()));
    return Status::Success;
}

Status run(QStringList words)
{
    const QList<Command> commands{exportCommand(),    printCommand(),  editInCommand(),  importCommand(),
                                  mergeCommand(),     editCommand(),   historyCommand(), findCommand(),
                                  operatorsCommand(), modelsCommand(), devicesCommand(), kernelsCommand(),
                                  benchCommand()};
    if (words.size() < 2)
        refuse(Text::tr("no command is given; see 'calotype-cli --help'"));
    if (words[1] == "help") {
        words.removeAt(1);
        words += "--help";
    }
    const QString name = words.takeAt(1);
    if (name == "--help" || name == "-h") {
        print(overview(commands));
        return Status::Success;
    }
    if (name == "--version") {
        print("calotype-cli " + QCoreApplication::applicationVersion() + '\n' + libraryVersions().join('\n'));
        return Status::Success;
    }

    QStringList known;
    for (const Command &command : commands) {
        if (command.name == name)
            return runCommand(command, words);
        known += command.name;
    }
    refuse(Text::tr("unknown command '%1'; the nearest are %2").arg(name, nearestNames(name, known)));
}

} // namespace
} // namespace calotype::cli

int main(int argc, char *argv[])
{
    using namespace calotype;
    const cli::Application application(argc, argv);
    QCoreApplication::setApplicationName("calotype");
    QCoreApplication::setApplicationVersion(CALOTYPE_VERSION);
    try {
        setOperatorTypes(operators::catalogue());
        std::ranges::for_each(settleInterruptedMoves(), cli::printNotice);
        return int(cli::run(QCoreApplication::arguments()));
    } catch (const std::exception &exception) {
        cli::printNotice(QString::fromUtf8(exception.what()));
        const auto *error = dynamic_cast<const Error *>(&exception);
        return int(error && error->kind() == Error::Kind::Usage ? cli::Status::Usage : cli::Status::Failure);
    }
}
