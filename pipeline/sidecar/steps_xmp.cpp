#include "pipeline/sidecar/steps_xmp.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace calotype {
namespace {

using Kind = XmpValue::Kind;

// What a later version has added is kept among the values, as JSON under a key that no parameter can have.
const QString foreignField = "step:";
const QString foreignValue = "values:";
const QStringList stepFields{"operator", "instance", "version", "enabled", "values", "group", "groupSize"};
const QStringList format2StepFields{"removes", "replaces", "masks"};
const QStringList maskFields{"id",        "name",     "placeOperator", "placeInstance", "shape",
                             "keepFirst", "keepLast", "keepStrokes",   "deletes"};

QJsonArray jsonOf(const XmpValue &value)
{
    QJsonArray parts;
    for (const XmpValue &part : value.parts)
        parts.append(jsonOf(part));
    return {value.name, int(value.kind), value.text, parts, int(value.form), value.language};
}

XmpValue xmpOf(const QJsonArray &json)
{
    XmpValue value{.name = json[0].toString(),
                   .kind = Kind(json[1].toInt()),
                   .text = json[2].toString(),
                   .form = XmpValue::Form(json[4].toInt()),
                   .language = json[5].toString()};
    for (const auto &part : json[3].toArray())
        value.parts.push_back(xmpOf(part.toArray()));
    return value;
}

QString packed(const XmpValue &value)
{
    return QString::fromUtf8(QJsonDocument(jsonOf(value)).toJson(QJsonDocument::Compact));
}

XmpValue unpacked(const Value &value)
{
    return xmpOf(QJsonDocument::fromJson(toText(value).toUtf8()).array());
}

QString textField(const XmpValue &structure, const QString &name)
{
    const XmpValue *field = structure.field(name);
    return field ? field->text.trimmed() : QString();
}

bool flagField(const XmpValue &structure, const QString &name)
{
    static const Parameter toggle{.kind = Parameter::Kind::Toggle};
    return structure.field(name) &&
           withErrorContext(name, [&] { return std::get<bool>(toggle.parse(textField(structure, name))); });
}

int countField(const XmpValue &structure, const QString &name)
{
    return structure.field(name) ? integerField(structure, name, 0) : 0;
}

std::span<const XmpValue> partsOf(const XmpValue &structure, const QString &name)
{
    const XmpValue *field = structure.field(name);
    return field ? field->parts : std::span<const XmpValue>();
}

// For a structure that has no place to keep other fields.
void requireOnly(const XmpValue &structure, const QStringList &names)
{
    for (const XmpValue &field : structure.parts)
        if (!names.contains(field.name))
            throw Error(Text::tr("'%1' needs a newer Calotype").arg(field.name));
}

Splice spliceIn(const XmpValue &field, qsizetype length)
{
    const int first = integerField(field, "keepFirst", 0, int(length));
    return {first, textField(field, "text"), integerField(field, "keepLast", 0, int(length) - first)};
}

// Each splice is a long value to check, however short it is in the file.
void countSplice(qint64 &characters, const Splice &splice)
{
    constexpr qint64 mostMillions = 256;
    characters += qint64(splice.keepFirst) + splice.text.size() + splice.keepLast;
    if (characters > mostMillions * 1'000'000)
        throw Error(Text::tr("the history is over the limit of %1 million characters").arg(mostMillions));
}

// Null if the operator is unknown, or the settings are a later version's.
const OperatorType *typeThatKnows(const Settings &settings)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    return type && settings.version <= type->version ? type : nullptr;
}

bool takesMask(const Settings &settings)
{
    const OperatorType *type = typeThatKnows(settings);
    return type && type->parameter(maskKey);
}

Settings upgraded(Settings texts, const OperatorType &type)
{
    std::map<QString, QString> values;
    for (const auto &[key, value] : texts.values)
        values[key] = std::get<QString>(value);
    for (; texts.version < type.version; ++texts.version)
        type.upgrade(values, texts.version);
    texts.values = {values.begin(), values.end()};
    return texts;
}

XmpValue xmpOf(const MaskChange &change)
{
    const NamedMask &target = change.target;
    XmpValue xmp{.kind = Kind::Structure, .parts = {simpleXmp("id", target.id)}};
    const auto addIf = [&](bool isNeeded, const QString &name, const Value &value) {
        if (isNeeded)
            xmp.parts.push_back(simpleXmp(name, value));
    };
    addIf(change.deletes, "deletes", true);
    addIf(!target.name.isEmpty(), "name", target.name);
    addIf(!target.place.id.isEmpty(), "placeOperator", target.place.id);
    addIf(!target.place.id.isEmpty(), "placeInstance", double(target.place.number));
    addIf(change.keepFirst > 0, "keepFirst", double(change.keepFirst));
    addIf(change.keepLast > 0, "keepLast", double(change.keepLast));
    addIf(change.keepStrokes > 0, "keepStrokes", double(change.keepStrokes));
    addIf(target.mask != Mask(), "shape", target.mask.text());
    return xmp;
}

void addSettings(XmpValue &xmp, const Step &step)
{
    xmp.parts.push_back(simpleXmp("version", double(step.version)));
    xmp.parts.push_back(simpleXmp("enabled", step.enabled));
    if (step.replaces)
        xmp.parts.push_back(simpleXmp("replaces", true));
    XmpValue values{.name = "values", .kind = Kind::Structure};
    for (const auto &[key, value] : step.values.asKeyValueRange()) {
        if (key.startsWith(foreignField))
            xmp.parts.push_back(unpacked(value));
        else if (key.startsWith(foreignValue))
            values.parts.push_back(unpacked(value));
        else if (!step.values.contains(foreignValue + key))
            values.parts.push_back(simpleXmp(key, value));
    }
    for (const auto &[key, splice] : step.splices.asKeyValueRange())
        values.parts.push_back(
            {.name = key,
             .kind = Kind::Structure,
             .parts = {simpleXmp("keepFirst", double(splice.keepFirst)), simpleXmp("text", splice.text),
                       simpleXmp("keepLast", double(splice.keepLast))}});
    if (!values.parts.empty())
        xmp.parts.push_back(std::move(values));
}

XmpValue xmpOf(const Step &step)
{
    XmpValue xmp{.kind = Kind::Structure};
    if (step.hasInstance()) {
        xmp.parts = {simpleXmp("operator", step.instance.id), simpleXmp("instance", double(step.instance.number))};
        if (step.removes)
            xmp.parts.push_back(simpleXmp("removes", true));
        else
            addSettings(xmp, step);
    }
    XmpValue masks{.name = "masks", .kind = Kind::Array};
    for (const MaskChange &change : step.masks)
        masks.parts.push_back(xmpOf(change));
    if (!masks.parts.empty())
        xmp.parts.push_back(std::move(masks));
    return xmp;
}

} // namespace

Edit StepReader::readEdit(const XmpValue &structure, const QString &name)
{
    readSteps(structure, name);
    return m_edit;
}

std::pair<QList<Step>, std::vector<History::Group>> StepReader::readSteps(const XmpValue &structure,
                                                                          const QString &name)
{
    QList<Step> steps;
    std::vector<History::Group> groups;
    const std::span<const XmpValue> items = partsOf(structure, name);
    const int count = int(items.size());
    for (int index = 0; index < count; ++index) {
        const XmpValue &xmp = items[index];
        withErrorContext(QString("%1[%2]").arg(name).arg(index + 1), [&] {
            steps += readStep(xmp);
            steps.constLast().applyTo(m_edit);
            check(steps.constLast());
            if (!xmp.field("groupSize") || (!groups.empty() && groups.back().end() > index))
                return;
            const XmpValue *title = xmp.field("group");
            groups.push_back(
                {index, integerField(xmp, "groupSize", 1, count - index), title ? title->text : QString()});
        });
    }
    return {steps, groups};
}

Step StepReader::readStep(const XmpValue &xmp)
{
    const bool isFormat1 = m_file.format == 1;
    QList<MaskChange> masks = isFormat1 ? QList<MaskChange>() : readMaskChanges(xmp);
    if (!masks.isEmpty() && !xmp.field("operator")) {
        requireOnly(xmp, stepFields + format2StepFields);
        return {.masks = masks};
    }

    const Instance instance{requiredField(xmp, "operator").text.trimmed(), integerField(xmp, "instance", 1)};
    if (instance.id.isEmpty() || instance.id.contains(':'))
        throw Error(Text::tr("'%1' cannot be an operator's name").arg(instance.id.simplified()));
    if (!isFormat1 && flagField(xmp, "removes")) {
        requireOnly(xmp, stepFields + format2StepFields);
        m_texts.erase(instance.name());
        return {.instance = instance, .removes = true, .masks = masks};
    }

    Settings texts = readTexts(xmp, instance);
    const XmpValue *values = xmp.field("values");
    const XmpValue *field = isFormat1 && takesMask(texts) && values ? values->field(maskKey) : nullptr;
    // Format 1's mask is read below, but an upgrade may depend on whether there is one.
    if (field && (field->kind != Kind::Text || !field->text.trimmed().isEmpty()))
        texts.values[maskKey] = instance.name();
    Settings settings = parsed(texts, m_texts[instance.name()]);
    m_texts[instance.name()] = std::move(texts);

    if (isFormat1 && takesMask(settings)) {
        masks = withErrorContext(maskKey, [&] {
            if (!field || field->kind == Kind::Text)
                return m_format1Masks.set(m_edit, settings,
                                          field ? std::optional(field->text.trimmed()) : std::nullopt);
            return m_format1Masks.splice(m_edit, settings, spliceIn(*field, m_format1Masks.lengthOf(instance)),
                                         [&](const Splice &splice) { countSplice(m_spliced, splice); });
        });
    }
    Step step = Step::between(m_edit.find(instance), settings);
    step.masks = masks;
    return step;
}

// All of the instance's values after the step.
Settings StepReader::readTexts(const XmpValue &xmp, const Instance &instance)
{
    const bool isFormat1 = m_file.format == 1;
    requiredField(xmp, "enabled");
    Settings texts{instance, integerField(xmp, "version", 1), flagField(xmp, "enabled")};
    const Settings &last = m_texts[instance.name()];
    if (const Settings *present = m_edit.find(instance); present && !isFormat1 && !flagField(xmp, "replaces")) {
        texts.values = last.values;
        if (texts.values.contains(maskKey))
            texts.values[maskKey] = present->maskId(); // A step may have deleted it.
    }

    const OperatorType *type = typeThatKnows(texts);
    for (const std::span fields = partsOf(xmp, "values"); const XmpValue &field : fields) {
        if (isFormat1 && field.name == maskKey && takesMask(texts))
            continue;
        if (field.field("keepFirst")) {
            QString text = last.values.contains(field.name) ? toText(last.values.at(field.name)).trimmed() : QString();
            const Splice splice = spliceIn(field, text.size());
            countSplice(m_spliced, splice);
            splice.applyTo(text);
            texts.values[field.name] = text;
        } else if (field.kind == Kind::Text) {
            texts.values[field.name] = field.text;
        } else if (type && type->parameter(field.name)) {
            throw Error(Text::tr("'%1' is not a simple value").arg(field.name));
        } else {
            texts.values[foreignValue + field.name] = packed(field);
        }
    }
    for (const XmpValue &field : xmp.parts)
        if (!stepFields.contains(field.name) && !format2StepFields.contains(field.name))
            texts.values[foreignField + field.name] = packed(field);
    return texts;
}

Settings StepReader::parsed(const Settings &texts, const Settings &lastTexts) const
{
    const OperatorType *type = findOperatorType(texts.instance.id);
    if (!type)
        return texts;
    const bool isOld = texts.version < type->version;
    Settings settings = isOld ? upgraded(texts, *type) : texts;
    const Settings *last = isOld || lastTexts.version != texts.version ? nullptr : m_edit.find(texts.instance);

    for (auto &[key, value] : settings.values) {
        const Parameter *parameter = type->parameter(key);
        if (!parameter)
            continue;
        if (last && key != maskKey && lastTexts.values.contains(key) && lastTexts.values.at(key) == value) {
            value = last->values.at(key);
            continue;
        }
        // An XML editor may have put a value on a line of its own. Only in a path could the spaces be meant.
        const bool isFile = parameter->kind == Parameter::Kind::File;
        const QString text = isFile ? toText(value) : toText(value).trimmed();
        try {
            if (isFile && m_file.movedFiles.contains(text))
                value = m_file.movedFiles.at(text);
            else
                value = key == maskKey ? text : withErrorContext(key, [&] { return parameter->parse(text); });
        } catch (const Error &) {
            // A later version of an operator may have wider ranges and more choices.
            if (settings.version <= type->version)
                throw;
        }
    }
    return settings;
}

QList<MaskChange> StepReader::readMaskChanges(const XmpValue &xmp) const
{
    QList<MaskChange> changes;
    for (const std::span items = partsOf(xmp, "masks"); const XmpValue &item : items) {
        MaskChange change{.target = {textField(item, "id"), textField(item, "name")},
                          .keepFirst = countField(item, "keepFirst"),
                          .keepLast = countField(item, "keepLast"),
                          .keepStrokes = countField(item, "keepStrokes"),
                          .deletes = flagField(item, "deletes")};
        NamedMask &target = change.target;
        if (target.id.isEmpty())
            throw Error(Text::tr("'%1' is missing").arg("id"));
        withErrorContext(Text::tr("mask '%1'").arg(target.id), [&] {
            requireOnly(item, maskFields);
            if (item.field("placeOperator"))
                target.place = {textField(item, "placeOperator"), integerField(item, "placeInstance", 1)};
            target.mask = Mask::parse(textField(item, "shape"));
            target.mask.attach(m_file.assets);
            const auto isOfSameMask = [&](const MaskChange &other) { return other.target.id == target.id; };
            if (std::ranges::any_of(changes, isOfSameMask) || !change.fits(m_edit.mask(target.id)))
                throw Error(Text::tr("the change does not fit the steps before it"));
        });
        changes += change;
    }
    return changes;
}

void StepReader::check(const Step &step) const
{
    for (const MaskChange &change : step.masks)
        if (const NamedMask *mask = m_edit.mask(change.target.id))
            mask->mask.checkSize();
    const Settings *settings = m_edit.find(step.instance);
    if (settings && takesMask(*settings) && !settings->maskId().isEmpty() && !m_edit.mask(settings->maskId()))
        throw Error(Text::tr("there is no mask '%1'").arg(settings->maskId().left(40).simplified()));
}

XmpValue stepsToXmp(const QString &name, const QList<Step> &steps, const std::vector<History::Group> &groups)
{
    XmpValue array{.name = name, .kind = Kind::Array};
    qint64 spliced = 0;
    for (const Step &step : steps) {
        for (const Splice &splice : step.splices)
            countSplice(spliced, splice);
        array.parts.push_back(xmpOf(step));
    }
    for (const History::Group &group : groups) {
        std::vector<XmpValue> &fields = array.parts.at(group.first).parts;
        fields.push_back(simpleXmp("group", plainXmlText(group.name)));
        fields.push_back(simpleXmp("groupSize", double(group.count)));
    }
    return array;
}

XmpValue editToXmp(const QString &name, const Edit &edit)
{
    const std::vector<Step> steps = stepsBetween({}, edit);
    return stepsToXmp(name, {steps.begin(), steps.end()});
}

XmpValue simpleXmp(const QString &name, const Value &value)
{
    if (const auto *flag = std::get_if<bool>(&value))
        return {.name = name, .text = *flag ? QString("True") : QString("False")};
    return {.name = name, .text = toText(value)};
}

const XmpValue &requiredField(const XmpValue &structure, const QString &name)
{
    const XmpValue *field = structure.field(name);
    if (!field)
        throw Error(Text::tr("'%1' is missing").arg(name));
    return *field;
}

int integerField(const XmpValue &structure, const QString &name, int low, int high)
{
    const QString text = requiredField(structure, name).text.trimmed();
    return withErrorContext(name, [&] { return parseInteger(text, low, high); });
}

} // namespace calotype
