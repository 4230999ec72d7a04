#pragma once

#include "pipeline/edit/annotations.h"
#include "pipeline/edit/photo.h"
#include "pipeline/hash.h"
#include "pipeline/io/shooting.h"

namespace calotype {

// What is known of one photo of the open folder. All but `photo` is filled in later, in the background.
struct Entry {
    Photo photo{};
    Annotations annotations{};
    Hash look = 0; // As lookOf() gives it.
    Shooting shooting{};
    qint64 bytes = 0;
    Hash fileVersion = 0;   // 0 until it has been read.
    QString damage{};       // Why the file cannot be decoded.
    QString sidecarFault{}; // Why its sidecar cannot be read.

    bool isRead() const { return fileVersion != 0; }
    bool isEdited() const { return look != 0; }
    bool isRejected() const { return annotations.rating == Annotations::rejected; }
};

} // namespace calotype
