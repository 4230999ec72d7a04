#pragma once

#include "pipeline/core/file_identity.h"
#include "pipeline/core/folder_lock.h"
#include "pipeline/sidecar/record.h"

namespace calotype {

// The changes to one photo that could not be put in its sidecar, kept in the user's data folder: the record as it was
// then, and as it should be. They are filed under the photo's path, size and date, as the next memory card may have
// another photo at the same path.
class UnsavedStore {
public:
    // For the file that is at the photo's path now.
    explicit UnsavedStore(const Photo &photo);
    UnsavedStore(Photo photo, const FileIdentity &file);

    // All that are listed. Those that were kept in format 1 are not, and are only found through their photos.
    static std::vector<UnsavedStore> list();
    // Hold it from reading the changes until they are changed or discarded.
    static FolderLock lock();

    const Photo &photo() const { return m_photo; }
    const FileIdentity &file() const { return m_file; }
    bool operator==(const UnsavedStore &other) const { return m_stem == other.m_stem; }
    bool operator<(const UnsavedStore &other) const { return m_stem < other.m_stem; }

    bool exists() const;
    // The files that hold the changes, whether they are there or not. Renaming them hands the changes on.
    QStringList parts() const { return {beforePath(), wantedPath(), disputePath()}; }
    Record wanted() const;
    // What `stored` becomes with the changes.
    Record mergedInto(const Record &stored) const;

    // `stored` is what the sidecar holds. Returns what is wanted now. Throws if it cannot be written.
    Record change(const Record &stored, const Record::Change &change) const;
    // For a photo that has been renamed. Throws, and moves nothing, if there are changes under its new name already.
    void moveTo(const Photo &photo) const { moveTo(UnsavedStore(photo, m_file)); }
    void moveTo(const UnsavedStore &target) const;
    void discard() const;
    void setListed(bool listed) const;
    // A sidecar that may be another photo's must not get the changes, in a later run either, for as long as it stays
    // as it is.
    void setDisputed(const FileIdentity &sidecar) const;
    bool isDisputed(const FileIdentity &sidecar) const;

private:
    QString disputePath() const { return m_stem + ".disputed"; }
    QString wantedPath() const { return m_stem + ".xmp"; }
    QString beforePath() const { return m_stem + ".before.xmp"; }

    Photo m_photo;
    FileIdentity m_file;
    QString m_stem;
};

} // namespace calotype
