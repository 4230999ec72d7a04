#include "pipeline/sidecar/named_files.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/sidecar/layer_notes.h"
#include "pipeline/sidecar/steps_xmp.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

namespace calotype {
namespace {

struct Sighting {
    QString lastSeen{};
    QString fingerprint{}; // Only of a layer.
};

SourceInfo placeAt(const QString &path)
{
    SourceInfo place;
    place.path = QFileInfo(path).absoluteFilePath();
    return place;
}

// By stored path.
std::map<QString, Sighting> sightingsIn(const XmpValue &files)
{
    std::map<QString, Sighting> sightings;
    for (const XmpValue &item : files.parts) {
        const auto text = [&](const QString &name) { return item.field(name) ? item.field(name)->text : QString(); };
        if (item.field("path"))
            sightings[text("path")] = {text("lastSeen"), text("fingerprint").trimmed()};
    }
    return sightings;
}

// The stored paths in any state that the record can come to, and whether each is a layer's.
std::map<QString, bool> storedPathsOf(const Record &record)
{
    std::map<QString, bool> files;
    const auto add = [&](const Instance &instance, const QString &key, const Value &value) {
        if (const Parameter *parameter = fileParameter(instance, key))
            if (const QString stored = toText(value); !stored.isEmpty() && !parameter->optionKeys().contains(stored))
                files[stored] |= parameter->form == Parameter::Form::Layer;
    };
    const auto addEdit = [&](const Edit &edit) {
        for (const Settings &settings : edit.all())
            for (const auto &[key, value] : settings.values)
                add(settings.instance, key, value);
    };
    if (record.history) {
        addEdit(record.history->base());
        for (const Step &step : record.history->steps())
            for (const auto &[key, value] : step.values.asKeyValueRange())
                add(step.instance, key, value);
    }
    for (const Snapshot &snapshot : record.snapshots)
        addEdit(snapshot.edit);
    return files;
}

// The size is compared first, so that most files are not opened.
bool hasFingerprint(const QFileInfo &file, const QString &fingerprint)
{
    return file.size() > 0 && fingerprint.startsWith(QString::number(file.size()) + '-') &&
           fingerprintOf(file.filePath()) == fingerprint;
}

// Such as logo.png~ or logo-old.png, beside a new logo.png.
bool isBackupOf(const QFileInfo &original, const QFileInfo &file)
{
    const QRegularExpression stem(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(original.completeBaseName()) +
                                  R"((?![\p{L}\p{N}]))");
    return original.exists() && file.path() == original.path() && file.fileName().contains(stem);
}

// Empty if it is nowhere.
QString searchFor(const QString &fingerprint, const QStringList &places)
{
    QStringList folders;
    for (const QString &place : places)
        folders += foldersReachedFrom(QFileInfo(place).path());
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders))
        for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
            if (hasFingerprint(file, fingerprint) && !isBackupOf(QFileInfo(places.first()), file))
                return file.filePath();
    return {};
}

// A whole shoot may have one layer, so the answer is kept: a file while it is the right one, and none for a moment.
QString cachedSearchFor(const QString &fingerprint, const QStringList &places)
{
    struct Answer {
        QString file;
        QDeadlineTimer expiry{std::chrono::seconds(3)};
    };
    static Cache<Answer> answers(256);
    const Hash key = hashOf(versionOfFile(places.first()), versionOfFile(places.last()), fingerprint);
    if (const auto known = answers.find(key);
        known &&
        (known->file.isEmpty() ? !known->expiry.hasExpired() : hasFingerprint(QFileInfo(known->file), fingerprint)))
        return known->file;
    const auto answer = std::make_shared<const Answer>(Answer{searchFor(fingerprint, places)});
    answers.insert(key, answer);
    return answer->file;
}

// A file that has moved with the photo is where its stored path leads, and one that has stayed behind is where it was
// last seen. A layer is a photo, and when photos are renumbered, another gets its name. So it is known by its contents.
QString presentPlace(const QString &expected, const Sighting &sighting, int &searchesLeft)
{
    const bool hasStayed = !QFileInfo::exists(expected) && QDir::isAbsolutePath(sighting.lastSeen);
    QString likely = hasStayed && QFileInfo(sighting.lastSeen).isFile() ? sighting.lastSeen : expected;
    if (sighting.fingerprint.isEmpty() || hasFingerprint(QFileInfo(likely), sighting.fingerprint) || --searchesLeft < 0)
        return likely;
    const QString found = cachedSearchFor(sighting.fingerprint, {likely, hasStayed ? sighting.lastSeen : likely});
    return found.isEmpty() ? likely : found;
}

} // namespace

const Parameter *fileParameter(const Instance &instance, const QString &key)
{
    const OperatorType *type = findOperatorType(instance.id);
    const Parameter *parameter = type ? type->parameter(key) : nullptr;
    return parameter && parameter->kind == Parameter::Kind::File ? parameter : nullptr;
}

QStringList filesOf(const Edit &edit, const QString &path)
{
    QStringList files;
    for (const auto &[stored, isLayer] : storedPathsOf({History(edit)}))
        files += placeAt(path).beside(stored);
    return files;
}

XmpValue filesToXmp(const Record &record, const XmpValue &old, const QString &path,
                    const QHash<QString, QString> &movingFrom)
{
    std::map<QString, Sighting> sightings = sightingsIn(old);
    const SourceInfo place = placeAt(path);
    XmpValue array{.name = "files", .kind = XmpValue::Kind::Array};
    for (const auto &[stored, isLayer] : storedPathsOf(record)) {
        const QString file = place.beside(stored);
        // If it is not there, the old one stays: its drive may be back another day.
        Sighting &sighting = sightings[stored];
        if (const QString now = movingFrom.value(file, file); QFileInfo(now).isFile())
            sighting = {file == plainXmlText(file) ? file : QString(), isLayer ? fingerprintOf(now) : QString()};
        XmpValue item{.kind = XmpValue::Kind::Structure, .parts = {simpleXmp("path", stored)}};
        if (!sighting.lastSeen.isEmpty())
            item.parts.push_back(simpleXmp("lastSeen", sighting.lastSeen));
        if (!sighting.fingerprint.isEmpty())
            item.parts.push_back(simpleXmp("fingerprint", sighting.fingerprint));
        if (item.parts.size() > 1)
            array.parts.push_back(std::move(item));
    }
    return array;
}

std::map<QString, QString> movedFiles(const XmpValue &files, const QString &path)
{
    if (path.isEmpty())
        return {};
    static const Parameter anyFile{.kind = Parameter::Kind::File};
    const SourceInfo place = placeAt(path);
    std::map<QString, QString> moved;
    int searchesLeft = 32; // Each lists whole folders.
    for (const auto &[stored, sighting] : sightingsIn(files)) {
        const QString expected = place.beside(stored);
        if (const QString present = presentPlace(expected, sighting, searchesLeft); present != expected)
            moved[stored] = toText(storedValue(anyFile, present, {}, place));
    }
    return moved;
}

void noteLayers(const Record &record, const QString &path)
{
    for (const auto &[stored, isLayer] : storedPathsOf(record)) {
        if (!isLayer)
            continue;
        const SourceInfo place = placeAt(path);
        noteLayerUse(place.beside("."), placeAt(place.beside(stored)).beside("."));
    }
}

} // namespace calotype
