#pragma once

#include <QStringList>

#include <vector>

class QAction;

// What the words in "Find a tool" mean. Every word must be there, whatever its case and accents.
namespace calotype {

class Actions;
struct OperatorType;

struct ToolMatch {
    // The words are in a tooltip, in a setting's name, or in the tool's name or a keyword; or they are all of a name.
    enum class Strength { None, Description, Setting, Name, WholeSetting, WholeName };

    Strength strength = Strength::None;
    QStringList parameters{}; // The keys of those that were found; none if it was the whole tool.
    QString phrase{};         // The keyword or the setting that was found, if it was not the name.
};

ToolMatch matchOf(const OperatorType &type, const QString &words);

struct CommandMatch {
    QAction *action = nullptr;
    QString name;
    ToolMatch match;
    bool isMode = false;
};

// The few best of the menus' commands, best first. A mode's command is also found by the tool in it.
std::vector<CommandMatch> matchingCommands(const Actions &actions, const QString &words);

} // namespace calotype
