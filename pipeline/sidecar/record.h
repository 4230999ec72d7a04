#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

#include <QByteArrayList>

namespace calotype {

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

// The record's own, or the start of one on the photo's default look.
History historyFor(const Record &record, const Source &source);

// From the sidecar, with whatever was kept aside for it. An annotation that it lacks comes from IMG_1.xmp, or else from
// the photo itself. Throws if the sidecar is unreadable or damaged.
Record readRecord(const Photo &photo);
// The same, for a caller that has the photo's embeddedXmp() already.
Record readRecord(const Photo &photo, const QByteArrayList &embedded);

// Reads, changes and writes in one turn, for which other Calotypes wait. Returns the result. A virtual copy comes to be
// when its record is first written. Throws if the sidecar cannot be read or written.
Record updateRecord(const Photo &photo, const Record::Change &change);

// For when that fails: makes the change in the user's own data folder. It reaches the sidecar with the next update.
Record keepAside(const Photo &photo, const Record::Change &change);
// Nothing unless changes are waiting there. It does not need the sidecar to be readable.
std::optional<Record> keptAside(const Photo &photo);

} // namespace calotype
