#include "pipeline/library/entry.h"

#include "pipeline/core/error.h"
#include "pipeline/sidecar/sidecar.h"

namespace calotype {

Hash editHashOf(const Record &record)
{
    return record.history && record.history->canUndo() ? record.history->edit().hash() : 0;
}

Record editRecordOf(const Photo &photo)
{
    Record record;
    failureOf([&] { record = keptAside(photo) ? readRecord(photo) : Record{readSidecar(photo.sidecar())}; });
    return record;
}

} // namespace calotype
