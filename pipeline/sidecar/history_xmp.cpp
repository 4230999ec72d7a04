#include "pipeline/sidecar/history_xmp.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/xmp_schemas.h"
#include "pipeline/sidecar/named_files.h"
#include "pipeline/sidecar/steps_xmp.h"

namespace calotype {
namespace {

using Kind = XmpValue::Kind;

const XmpSchema &schema = schemas::edit;
constexpr int currentFormat = 2;
const QStringList historyFields{"cursor", "base", "steps"};
const QStringList otherFields{"calibration", "snapshots", "files", "assets"};
const QStringList snapshotFields{"name", "steps", "calibration"};

XmpValue structureOf(std::vector<XmpValue> fields, const QString &name = {})
{
    return {.name = name, .kind = Kind::Structure, .parts = std::move(fields)};
}

XmpValue arrayIn(const XmpPacket &packet, const QString &name)
{
    return packet.property(schema, name).value_or(XmpValue());
}

// Calls `exchange` with the name and the numbers of each field of a calibration, to read or to write them.
template <typename Exchange>
void listNumbers(RawCalibration &calibration, const Exchange &exchange)
{
    const auto matrix = [&](const QString &name, Matrix3 &numbers) {
        for (int row = 0; row < 3; ++row)
            exchange(name + "RGB"[row], std::span<double>(numbers.rows[row]));
    };
    exchange("black", std::span<float>(calibration.black));
    exchange("white", std::span(&calibration.white, 1));
    exchange("asShot", std::span<double>(calibration.asShot));
    exchange("baselineExposure", std::span(&calibration.baselineExposure, 1));
    matrix("matrix", calibration.xyzToCamera);
    for (int index = 0; index < std::ssize(calibration.matrices); ++index) {
        const QString number = QString::number(index + 1);
        exchange("kelvin" + number, std::span(&calibration.matrices[index].kelvin, 1));
        matrix("matrix" + number, calibration.matrices[index].xyzToCamera);
    }
}

std::optional<RawCalibration> calibrationIn(const XmpValue &structure)
{
    const XmpValue *xmp = structure.field("calibration");
    if (!xmp)
        return std::nullopt;
    return withErrorContext("calibration", [&] {
        RawCalibration calibration{requiredField(*xmp, "fingerprint").text.trimmed()};
        calibration.matrices.resize(xmp->field("kelvin1") ? 2 : 0);
        listNumbers(calibration, [&]<typename Number>(const QString &name, std::span<Number> numbers) {
            static const Parameter any{.range = {-1e9, 1e9}};
            const QStringList words = requiredField(*xmp, name).text.simplified().split(' ');
            for (int index = 0; index < std::ssize(numbers); ++index)
                numbers[index] =
                    Number(withErrorContext(name, [&] { return std::get<double>(any.parse(words.value(index))); }));
        });
        if (!calibration.isSound())
            throw Error(Text::tr("no camera can have these figures"));
        return calibration;
    });
}

void addCalibration(std::vector<XmpValue> &fields, const Edit &edit)
{
    if (!edit.calibration())
        return;
    RawCalibration calibration = *edit.calibration();
    XmpValue xmp = structureOf({simpleXmp("fingerprint", calibration.fingerprint)}, "calibration");
    listNumbers(calibration, [&](const QString &name, const auto numbers) {
        QStringList words;
        for (const double number : numbers)
            words += toText(number);
        xmp.parts.push_back(simpleXmp(name, words.join(' ')));
    });
    fields.push_back(std::move(xmp));
}

Assets assetsIn(const XmpValue &properties)
{
    Assets assets;
    if (const XmpValue *array = properties.field("assets")) {
        for (const XmpValue &item : array->parts) {
            const Asset asset = Asset::of(QByteArray::fromBase64(requiredField(item, "data").text.toLatin1()));
            if (const QString id = requiredField(item, "id").text.trimmed(); id != asset.id)
                throw Error(Text::tr("the asset '%1' is damaged").arg(id.left(12)));
            assets[asset.id] = asset.bytes;
        }
    }
    return assets;
}

// Every state that the record can come to is made of these.
QList<Step> allStepsOf(const Record &record)
{
    QList<Step> steps = record.history ? record.history->steps() : QList<Step>();
    const auto add = [&](const Edit &edit) { std::ranges::move(stepsBetween({}, edit), std::back_inserter(steps)); };
    if (record.history)
        add(record.history->base());
    for (const Snapshot &snapshot : record.snapshots)
        add(snapshot.edit);
    return steps;
}

XmpValue assetsToXmp(const QList<Step> &steps)
{
    Assets assets;
    for (const Step &step : steps)
        for (const MaskChange &change : step.masks)
            collectAssets(change.target.mask, assets);
    XmpValue array{.name = "assets", .kind = Kind::Array};
    for (const auto &[id, bytes] : assets)
        array.parts.push_back(
            structureOf({simpleXmp("id", id), simpleXmp("data", QString::fromLatin1(bytes.toBase64()))}));
    return array;
}

bool hasForeignFields(const XmpValue &snapshot)
{
    return std::ranges::any_of(snapshot.parts,
                               [](const XmpValue &field) { return !snapshotFields.contains(field.name); });
}

// Which of the old snapshots this one is: the one with its name, or else one that has been renamed to it.
auto findOld(const Snapshot &snapshot, const std::vector<Snapshot> &old, const std::vector<Snapshot> &now)
{
    if (const auto named = std::ranges::find(old, snapshot.name, &Snapshot::name); named != old.end())
        return named;
    return std::ranges::find_if(old, [&](const Snapshot &each) {
        return each.edit == snapshot.edit && std::ranges::count(now, each.name, &Snapshot::name) == 0;
    });
}

XmpValue snapshotsToXmp(const std::vector<Snapshot> &snapshots, const XmpPacket &packet, const QString &path)
{
    const XmpValue stored = arrayIn(packet, "snapshots");
    const std::vector<Snapshot> old =
        std::ranges::any_of(stored.parts, hasForeignFields) ? editsIn(packet, path).snapshots : std::vector<Snapshot>();
    XmpValue array{.name = "snapshots", .kind = Kind::Array};
    for (const Snapshot &snapshot : snapshots) {
        XmpValue item =
            structureOf({simpleXmp("name", plainXmlText(snapshot.name)), editToXmp("steps", snapshot.edit)});
        addCalibration(item.parts, snapshot.edit);
        // What a later version has added to a snapshot stays with it.
        if (const auto before = findOld(snapshot, old, snapshots); before != old.end())
            for (const XmpValue &field : stored.parts[before - old.begin()].parts)
                if (!field.name.isEmpty() && !snapshotFields.contains(field.name))
                    item.parts.push_back(field);
        array.parts.push_back(std::move(item));
    }
    return array;
}

History historyIn(const XmpValue &properties, const StepReader::File &file)
{
    StepReader reader(file);
    Edit base = reader.readEdit(properties, "base");
    base.setCalibration(calibrationIn(properties));
    auto [steps, groups] = reader.readSteps(properties, "steps");
    const int cursor = integerField(properties, "cursor", 0, int(steps.size()));
    return History(std::move(base), std::move(steps), cursor, std::move(groups));
}

Snapshot snapshotIn(const XmpValue &item, const StepReader::File &file)
{
    const XmpValue *name = item.field("name");
    Snapshot snapshot{name ? name->text : QString(), StepReader(file).readEdit(item, "steps")};
    snapshot.edit.setCalibration(calibrationIn(item));
    return snapshot;
}

} // namespace

Record editsIn(const XmpPacket &packet, const QString &path)
{
    const XmpValue properties = packet.properties(schema);
    if (properties.parts.empty())
        return {};
    const int format = integerField(properties, "format", 1);
    if (format > currentFormat)
        throw Error(Text::tr("it is in format %1, which needs a newer Calotype").arg(format));

    const StepReader::File file{format, assetsIn(properties), movedFiles(arrayIn(packet, "files"), path)};
    Record record;
    if (std::ranges::any_of(historyFields, [&](const QString &name) { return properties.field(name); }))
        record.history = historyIn(properties, file);
    if (const XmpValue *array = properties.field("snapshots"))
        for (const XmpValue &item : array->parts)
            record.snapshots.push_back(withErrorContext(QString("snapshots[%1]").arg(record.snapshots.size() + 1),
                                                        [&] { return snapshotIn(item, file); }));
    if (!path.isEmpty())
        noteLayers(record, path);
    return record;
}

void storeEdits(XmpPacket &packet, const QString &path, const Record &record, const QHash<QString, QString> &movingFrom)
{
    std::vector<XmpValue> properties{simpleXmp("format", double(currentFormat))};
    if (const std::optional<History> &history = record.history) {
        properties.push_back(simpleXmp("cursor", double(history->cursor())));
        addCalibration(properties, history->base());
        properties.push_back(editToXmp("base", history->base()));
        properties.push_back(stepsToXmp("steps", history->steps(), history->groups()));
    }
    const auto addUnlessEmpty = [&](XmpValue array) {
        if (!array.parts.empty())
            properties.push_back(std::move(array));
    };
    addUnlessEmpty(snapshotsToXmp(record.snapshots, packet, path));
    if (!path.isEmpty()) {
        addUnlessEmpty(filesToXmp(record, arrayIn(packet, "files"), path, movingFrom));
        noteLayers(record, path);
    }
    addUnlessEmpty(assetsToXmp(allStepsOf(record)));

    for (const QString &name : historyFields + otherFields)
        packet.remove(schema, name);
    packet.replace(schema, properties);
}

} // namespace calotype
