#include "ui/editor/tool_search.h"

#include "pipeline/edit/operator_type.h"
#include "pipeline/operators/keywords.h"
#include "ui/context/actions.h"

#include <QAction>

namespace calotype {
namespace {

using Strength = ToolMatch::Strength;

QString folded(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded().replace('_', ' ').replace('-', ' ');
    plain.replace('&', " & ");
    return plain.removeIf([](QChar character) { return character.isMark(); }).simplified();
}

class Query {
public:
    explicit Query(const QString &words) : m_whole(folded(words)), m_words(m_whole.split(' ')) {}

    bool is(const QString &text) const { return folded(text) == m_whole; }

    bool isIn(const QString &text) const
    {
        const QString searched = folded(text);
        return std::ranges::all_of(m_words, [&](const QString &word) { return searched.contains(word); });
    }

    ToolMatch matchOfName(const QString &name, const QString &keywords) const
    {
        if (is(name))
            return {Strength::WholeName};
        ToolMatch match{isIn(name) ? Strength::Name : Strength::None};
        for (const QString &keyword : keywords.split(',', Qt::SkipEmptyParts)) {
            if (is(keyword))
                return {Strength::WholeName, {}, keyword.trimmed()};
            if (match.strength == Strength::None && isIn(name + ' ' + keyword))
                match = {Strength::Name, {}, keyword.trimmed()};
        }
        return match;
    }

private:
    QString m_whole;
    QStringList m_words;
};

QString namesOf(const Parameter &parameter)
{
    QStringList names{parameter.label, parameter.key};
    for (const Stop &stop : parameter.stops)
        names += stop.label;
    return names.join(' ');
}

QString descriptionOf(const Parameter &parameter)
{
    QStringList texts{parameter.tooltip, parameter.group};
    if (parameter.kind == Parameter::Kind::Choice)
        for (const Option &option : parameter.options())
            texts += option.label;
    return texts.join(' ');
}

// For what a command leads to, and what other editors call it.
std::map<Command, QString> commandKeywords()
{
    using enum Command;
    return {
        {Export, Keywords::tr("export, watermark, border, resize, save as, JPEG, TIFF, output sharpening")},
        {Print, Keywords::tr("print, contact sheet, PDF")},
        {Masks,
         Keywords::tr("masks, local adjustments, adjustment brush, linear gradient, radial gradient, graduated filter, "
                      "select sky, select subject, background, dodge and burn")},
        {MergeHdr, Keywords::tr("HDR, photo merge, bracketing")},
        {MergeFocus, Keywords::tr("focus stacking")},
        {ShowHdr, Keywords::tr("HDR")},
        {SoftProof, Keywords::tr("soft proofing, printer profile")},
        {AutoLight, Keywords::tr("auto tone, auto exposure")},
        {KeepInStep, Keywords::tr("sync settings, auto sync, batch edit")},
        {Clipping, Keywords::tr("clipping, overexposure")},
        {ShowDust, Keywords::tr("visualise spots, sensor dust")},
        {TurnLeft, Keywords::tr("rotate")},
        {TurnRight, Keywords::tr("rotate")},
        {FlipHorizontally, Keywords::tr("mirror")},
        {EditIn, Keywords::tr("external editor, Photoshop, GIMP")},
        {Preferences, Keywords::tr("preferences, settings, language, GPU, monitor profile")}};
}

} // namespace

ToolMatch matchOf(const OperatorType &type, const QString &words)
{
    const Query query(words);
    ToolMatch whole = query.matchOfName(type.label, type.keywords + ',' + type.id);
    const QString name = type.label + ' ' + type.id + ' ';
    ToolMatch named{Strength::Setting};
    ToolMatch described{Strength::Description};
    for (const Parameter &parameter : type.parameters) {
        if (parameter.hidden)
            continue;
        if (query.is(parameter.label))
            named.strength = Strength::WholeSetting;
        if (query.isIn(name + namesOf(parameter))) {
            named.parameters += parameter.key;
            named.phrase = named.phrase.isEmpty() ? parameter.label : named.phrase;
        } else if (query.isIn(name + namesOf(parameter) + ' ' + descriptionOf(parameter))) {
            described.parameters += parameter.key;
        }
    }
    if (!named.parameters.isEmpty() && named.strength > whole.strength)
        return named;
    if (whole.strength != Strength::None)
        return whole;
    if (query.isIn(name + type.tooltip))
        return {Strength::Description};
    return described.parameters.isEmpty() ? ToolMatch() : described;
}

std::vector<CommandMatch> matchingCommands(const Actions &actions, const QString &words)
{
    constexpr std::size_t most = 5;
    const Query query(words);
    std::map<const QAction *, QString> keywords;
    for (const auto &[command, text] : commandKeywords())
        keywords[actions[command]] = text;
    const std::map<const QAction *, QString> toolsOfModes{{actions[Command::Crop], "crop"},
                                                          {actions[Command::Remove], "spots"}};
    std::vector<CommandMatch> found;
    for (const Actions::Menu &menu : actions.menus())
        for (QAction *action : menu.actions) {
            const QString name = action->text().remove('&');
            const auto tool = toolsOfModes.find(action);
            const bool hasTool = tool != toolsOfModes.end();
            const ToolMatch match =
                hasTool ? matchOf(*findOperatorType(tool->second), words) : query.matchOfName(name, keywords[action]);
            // A letter or two are in most commands.
            const Strength least = words.size() < 3 ? Strength::WholeName : Strength::Setting;
            if (match.strength >= least && action != actions[Command::FindTool])
                found.push_back({action, name, match, hasTool || action == actions[Command::Masks]});
        }
    std::ranges::stable_sort(found, std::greater(),
                             [](const CommandMatch &each) { return std::pair(each.match.strength, each.isMode); });
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace calotype
