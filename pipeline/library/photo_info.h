#pragma once

#include "pipeline/core/file_identity.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/sidecar/record.h"

namespace calotype {

// What is known of one photo of the open folders. All but `photo` is filled in later, in the background.
struct PhotoInfo {
    Photo photo{};
    Annotations annotations{};
    Hash editHash = 0;      // As editHashOf() gives it.
    Shooting shooting{};    // With the time as corrected.
    QDateTime cameraTime{}; // As not.
    qint64 bytes = 0;
    Hash fileVersion = 0;               // 0 until it has been read.
    Hash version = 0;                   // Of the file and its sidecars together.
    std::optional<FileIdentity> kept{}; // The file's, if it has changes in the UnsavedStore.
    bool isUnreadable = false;          // Which may pass, as on a network.
    QString damage{};                   // Why the file cannot be decoded.
    QString sidecarError{};             // Why its sidecar cannot be read.
    std::optional<QString> saveError{}; // While it has changes that its sidecar has not taken: why.

    bool isRead() const { return fileVersion != 0; }
    bool isEdited() const { return editHash != 0; }
    bool isUnsaved() const { return saveError.has_value(); }
    bool isRejected() const { return annotations.rating == Annotations::rejected; }
    void followTimeTaken() { shooting.taken = annotations.taken.isValid() ? annotations.taken : cameraTime; }
    // Lines for a tooltip or a screen reader.
    QStringList description() const;
};

QString nameOf(ColourLabel label);

// Tells one edit from another. It is 0 while no step is in force.
Hash editHashOf(const Record &record);
// Only its history, which spares reading the photo's metadata. A sidecar that cannot be read counts as none.
Record editRecordOf(const Photo &photo);

} // namespace calotype
