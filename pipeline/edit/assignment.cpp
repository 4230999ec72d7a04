#include "pipeline/edit/assignment.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/io/source.h"

#include <QDir>
#include <QRegularExpression>

namespace calotype {
namespace {

const Parameter enabledSwitch{.key = "enabled", .kind = Parameter::Kind::Toggle};

Instance instanceOf(const OperatorType &type, const QString &number)
{
    if (number.isNull())
        return {type.id};
    Instance instance{type.id, withErrorContext(Text::tr("instance"), [&] { return parseInteger(number, 1, 99); })};
    if (instance.number > 1 && !type.repeatable)
        refuse(Text::tr("an edit can have only one %1").arg(type.id));
    return instance;
}

const Parameter &parameterNamed(const OperatorType &type, const QString &key)
{
    if (key == enabledSwitch.key)
        return enabledSwitch;
    if (const Parameter *parameter = type.parameter(key); parameter && !parameter->hidden)
        return *parameter;
    QStringList known;
    for (const Parameter &parameter : type.parameters)
        if (!parameter.hidden)
            known += parameter.key;
    known += enabledSwitch.key;
    refuse(Text::tr("%1 has no parameter '%2'; the nearest are %3").arg(type.id, key, nearestNames(key, known)));
}

bool isPath(const Parameter &parameter, const QString &text)
{
    return parameter.kind == Parameter::Kind::File && !text.isEmpty() && !parameter.optionKeys().contains(text);
}

Value lookedUp(const Parameter &parameter, const QString &text)
{
    if (parameter.lookUp) {
        parameter.lookUp(text);
        return text;
    }
    const QStringList options = parameter.namedOptionKeys();
    if (parameter.kind == Parameter::Kind::Name && !parameter.optionKeys().contains(text) &&
        text != toText(parameter.fallback))
        refuse(Text::tr("unknown name '%1'; the nearest are %2").arg(text, nearestNames(text, options)));
    if (!isPath(parameter, text))
        return parameter.parse(text);
    const QFileInfo file(text);
    if (!file.isFile())
        refuse(options.isEmpty() ? Text::tr("there is no file '%1'").arg(text)
                                 : Text::tr("'%1' is neither a file nor one of %2").arg(text, options.join(", ")));
    try {
        if (parameter.check)
            parameter.check(file.absoluteFilePath());
    } catch (const Error &error) {
        refuse(error.message());
    }
    return file.absoluteFilePath();
}

bool isMaskName(const QString &text)
{
    const QString name = text.trimmed();
    return !name.isEmpty() && !name.startsWith('{') && !name.startsWith('[');
}

Mask maskIn(const QString &json)
{
    Mask mask = Mask::parseNew(json.trimmed());
    mask.importImages();
    return mask;
}

const NamedMask &maskTitled(const Edit &edit, const QString &title)
{
    if (const NamedMask *mask = edit.maskTitled(title))
        return *mask;
    QStringList known;
    for (const NamedMask &mask : edit.masks())
        known += mask.title();
    refuse(known.isEmpty()
               ? Text::tr("'%1' is neither JSON nor a mask's name: the edit has no masks").arg(title)
               : Text::tr("there is no mask '%1'; the nearest are %2").arg(title, nearestNames(title, known)));
}

// With its assets' bytes, and the ids of the masks that it names.
Mask attached(Mask mask, const Edit &edit)
{
    mask.attach(edit.assets());
    mask.forEachPart([&](MaskPart &part) {
        if (part.shape == MaskPart::Shape::Mask)
            part.mask = maskTitled(edit, part.mask.simplified()).id;
    });
    return mask;
}

} // namespace

Assignment Assignment::parse(const QString &text)
{
    static const QRegularExpression form(R"(\A([^.:=]+)(?::([^.=]+))?\.([^=]+)=(.*)\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        refuse(Text::tr("'%1' is not of the form OPERATOR.PARAMETER=VALUE").arg(text));
    return withErrorContext(text.section('=', 0, 0), [&] {
        const QString id = match.captured(1);
        const QString key = match.captured(3);
        const OperatorType &type = operatorNamed(id);
        const Parameter &parameter = parameterNamed(type, key);
        const Instance instance = instanceOf(type, match.captured(2));
        const QString value = match.captured(4);
        if (key == maskKey)
            return Assignment{instance, key, value, isMaskName(value) ? std::nullopt : std::optional(maskIn(value))};
        return Assignment{instance, key, lookedUp(parameter, value)};
    });
}

MaskDefinition MaskDefinition::parse(const QString &text)
{
    const QString name = text.section('=', 0, 0).simplified();
    const QString json = text.section('=', 1).trimmed();
    if (!text.contains('=') || !isMaskName(name))
        refuse(Text::tr("it is not of the form NAME=JSON"));
    return {checkedMaskName(name),
            json.isEmpty() ? std::nullopt : std::optional(withErrorContext(name, [&] { return maskIn(json); }))};
}

std::optional<Step> MaskDefinition::stepFor(const Edit &edit) const
{
    Edit after = edit;
    if (!mask)
        after.removeMask(maskTitled(edit, name).id);
    else if (const NamedMask *present = edit.maskTitled(name))
        after.maskToChange(present->id).mask = attached(*mask, edit);
    else
        after.setMask({.id = edit.unusedMaskId(name), .name = name, .mask = attached(*mask, edit)});
    checkMasks(after);
    return after == edit ? std::nullopt : std::optional(Step::between(edit, after));
}

const OperatorType &operatorNamed(const QString &id)
{
    if (const OperatorType *type = findOperatorType(id))
        return *type;
    QStringList known;
    for (const OperatorType &type : operatorTypes())
        known += type.id;
    refuse(Text::tr("unknown operator '%1'; the nearest are %2").arg(id, nearestNames(id, known)));
}

std::vector<Step> stepsFor(std::span<const Assignment> assignments, const Edit &edit, const SourceInfo &source)
{
    Edit wanted = edit;
    std::vector<Instance> order;
    std::map<QString, bool> switchedOff;
    for (const auto &[instance, key, value, mask] : assignments) {
        Settings settings = wanted.settingsFor(instance, source);
        if (key == enabledSwitch.key) {
            switchedOff[instance.name()] = !std::get<bool>(value);
        } else if (key != maskKey) {
            const Parameter &parameter = parameterNamed(operatorNamed(instance.id), key);
            settings = wanted.changed(instance, key, storedValue(parameter, value, {}, source), source);
        } else if (!mask) {
            settings.values[key] = maskTitled(wanted, toText(value).simplified()).id;
        }
        settings.enabled = !switchedOff[instance.name()];
        if (mask)
            wanted.setWithMask(settings, attached(*mask, wanted));
        else
            wanted.set(settings);
        std::erase(order, instance);
        order.push_back(instance);
    }

    if (wanted.masks() != edit.masks())
        checkMasks(wanted);

    std::vector<Step> steps;
    Edit before = edit;
    for (const Instance &instance : order) {
        Edit after = before;
        after.copyFrom(wanted, instance);
        steps.push_back(Step::between(before, after, instance));
        before = std::move(after);
    }
    return steps;
}

Value storedValue(const Parameter &parameter, const Value &value, const QString &folder, const SourceInfo &source)
{
    if (!isPath(parameter, toText(value)))
        return value;
    // The system resolves `..` from where a folder really is, which may be at the end of a symbolic link.
    const auto real = [](const QDir &dir) { return dir.exists() ? QDir(dir.canonicalPath()) : dir; };
    const QFileInfo file(real(folder), toText(value));
    const QString relative =
        real(QFileInfo(source.path).dir()).relativeFilePath(real(file.dir()).absoluteFilePath(file.fileName()));
    return isPath(parameter, relative) ? relative : "./" + relative;
}

} // namespace calotype
