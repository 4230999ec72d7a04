#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

#include <QByteArrayList>

#include <chrono>

namespace calotype {

class UnsavedStore;
class XmpPacket;

struct Snapshot {
    QString name;
    Edit edit;

    bool operator==(const Snapshot &) const = default;
};

// All that is kept about a photo.
struct Record {
    // It may be run more than once and on any thread, so it holds values only. In the window it must not throw.
    using Change = std::function<void(Record &)>;

    std::optional<History> history{}; // Nothing until it is edited.
    std::vector<Snapshot> snapshots{};
    Annotations annotations{};

    bool operator==(const Record &) const = default;
};

// Annotations that the packet lacks come from `fallback`.
Record recordIn(const XmpPacket &packet, const Photo &photo, const Annotations &fallback = {});
// Writes only what differs, into a packet that holds `before`.
void storeRecord(XmpPacket &packet, const Photo &photo, const Record &before, const Record &after);

// The record's own, or the start of one on the photo's default look.
History historyFor(const Record &record, const Source &source);

// From the sidecar, with any changes from the UnsavedStore. An annotation that it lacks comes from IMG_1.xmp, or else
// from the photo itself. Throws if the sidecar is unreadable or damaged.
Record readRecord(const Photo &photo);
// The same, for a caller that has the photo's embeddedXmp() already.
Record readRecord(const Photo &photo, const QByteArrayList &embedded);

// Reads, changes and writes under the folder's lock, and returns the result. Writing a virtual copy's record creates
// the copy. Throws if the sidecar cannot be read or written, or another program holds the lock for too long.
Record updateRecord(const Photo &photo, const Record::Change &change,
                    std::chrono::milliseconds lockTimeout = std::chrono::seconds(5));

// For when that fails: makes the change in the UnsavedStore. It reaches the sidecar with the next update.
Record keepUnsaved(const Photo &photo, const Record::Change &change);
// The same for a photo that may be gone. If its sidecar cannot be read, the change is made on `lastRead`.
Record keepUnsaved(const UnsavedStore &unsaved, const Record::Change &change,
                   const std::optional<Annotations> &lastRead);
// Nothing unless changes are waiting there. It does not need the sidecar to be readable.
std::optional<Record> unsavedRecord(const Photo &photo);

} // namespace calotype
