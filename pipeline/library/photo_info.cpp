#include "pipeline/library/photo_info.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/sidecar.h"
#include "pipeline/sidecar/unsaved_store.h"

namespace calotype {

QString nameOf(ColourLabel label)
{
    const std::array names{Text::tr("No label"), Text::tr("Red"),  Text::tr("Yellow"),
                           Text::tr("Green"),    Text::tr("Blue"), Text::tr("Purple")};
    return names.at(std::size_t(label));
}

QStringList PhotoInfo::description() const
{
    QStringList marks;
    if (isRejected())
        marks += Text::tr("Rejected");
    if (annotations.rating > 0)
        marks += Text::tr("%n star(s)", nullptr, annotations.rating);
    if (annotations.label != ColourLabel::None)
        marks += nameOf(annotations.label);
    if (isEdited())
        marks += Text::tr("Edited");
    QStringList lines{photo.name(), annotations.title, marks.join(", "), damage, sidecarError};
    if (isUnsaved())
        lines << Text::tr("Its changes are not in its sidecar yet") << *saveError;
    lines.removeAll({});
    return lines;
}

Hash editHashOf(const Record &record)
{
    // To undo the camera's preset is an edit too.
    const bool isEdited = record.history && (record.history->canUndo() || camera_presets::stepsIn(*record.history) > 0);
    return isEdited ? record.history->edit().hash() : 0;
}

Record editRecordOf(const Photo &photo)
{
    Record record;
    failureOf(
        [&] { record = UnsavedStore(photo).exists() ? readRecord(photo) : Record{readSidecar(photo.sidecar())}; });
    return record;
}

} // namespace calotype
