#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/format_1_masks.h"

// Lists of steps as XMP arrays, as docs/reference/sidecar.md gives them.
namespace calotype {

// Reads an edit, or the base of a history and then its steps. Whatever the file's format and the operators' versions,
// the steps that come out are today's.
class StepReader {
public:
    // What the rest of the file says.
    struct File {
        int format = 0;
        Assets assets{};
        std::map<QString, QString> movedFiles{}; // For a stored path whose file is elsewhere, the one to use.
    };

    explicit StepReader(const File &file) : m_file(file) {}

    // Each reads the array `name` of a structure. Some programs drop an empty array when they rewrite a file, so one
    // that is absent is empty.
    Edit readEdit(const XmpValue &structure, const QString &name);
    std::pair<QList<Step>, std::vector<History::Group>> readSteps(const XmpValue &structure, const QString &name);

private:
    Step readStep(const XmpValue &xmp);
    Settings readTexts(const XmpValue &xmp, const Instance &instance);
    Settings parsed(const Settings &texts, const Settings &lastTexts) const;
    QList<MaskChange> readMaskChanges(const XmpValue &xmp) const;
    void check(const Step &step) const;

    const File &m_file;
    Edit m_edit;
    std::map<QString, Settings> m_texts; // By instance: its values as the file has them, which a splice counts in.
    qint64 m_spliced = 0;
    Format1Masks m_format1Masks;
};

XmpValue stepsToXmp(const QString &name, const QList<Step> &steps, const std::vector<History::Group> &groups = {});
XmpValue editToXmp(const QString &name, const Edit &edit);

XmpValue simpleXmp(const QString &name, const Value &value);
// Each throws if the field is missing or wrong.
const XmpValue &requiredField(const XmpValue &structure, const QString &name);
int integerField(const XmpValue &structure, const QString &name, int low, int high = std::numeric_limits<int>::max());

} // namespace calotype
