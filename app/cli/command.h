#pragma once

#include "app/cli/arguments.h"

namespace calotype::cli {

enum class Status { Success = 0, Failure = 1, Usage = 2 };

struct Command {
    QString name;
    QString operands; // As the help shows them.
    QString summary;
    Options options;
    Status (*run)(const Arguments &);
};

Command exportCommand();
Command printCommand();
Command editInCommand();
Command importCommand();
Command editCommand();
Command mergeCommand();
Command historyCommand();
Command findCommand();
Command operatorsCommand();
Command modelsCommand();
Command devicesCommand();
Command kernelsCommand();
Command benchCommand();

} // namespace calotype::cli
