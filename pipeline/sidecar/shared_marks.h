#pragma once

#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

#include <QByteArrayList>

namespace calotype {

// All the sidecars that may describe a photo, whether they are there or not. A later one counts for more.
QStringList sidecarsOf(const Photo &photo);
// Whether one of a photo's sharedSidecars() is about another file of the same stem.
bool belongsToAnother(const QString &path, const XmpPacket &packet, const Photo &photo);
// A photo's keywords as the standard field has them: with those of their parents that its files have there.
QStringList flatKeywords(const Photo &photo, const QStringList &keywords);

// Keeps a photo's marks (stars, reject, label and keywords) in step with IMG_1.xmp, which belongs to another program.
// Our sidecar notes what each side had at the last save, so each takes only what the other has changed since.
// An IMG_1.xmp that cannot be read or written is no error: the marks are safe in our sidecar, and are sent later.
class SharedMarks {
public:
    // Reads IMG_1.xmp. `embedded` is what the photo says of itself, and `own` is its sidecar.
    SharedMarks(Photo photo, const QByteArrayList &embedded, const XmpPacket &own);

    // What our sidecar says, and for what it lacks, IMG_1.xmp or the photo.
    const Annotations &stored() const { return m_stored; }
    // The same, with the changes that IMG_1.xmp has had since the last save.
    const Annotations &current() const { return m_current; }

    // Writes our changes into IMG_1.xmp, and the notes into `own`, which is to be saved with `wanted` next. Returns
    // whether IMG_1.xmp has changed.
    bool send(const Annotations &wanted, XmpPacket &own) const;

private:
    void compareFirst(const XmpPacket &own, qint64 theirLead);
    bool write(const Annotations &wanted) const;

    Photo m_photo;
    Annotations m_embedded;
    QStringList m_embeddedWords; // In the standard field for keywords.
    QStringList m_earlierWords;  // The same, and those of IMG_1.xmp.
    QString m_path;              // Empty if there is no IMG_1.xmp to keep in step with.
    Annotations m_theirs;        // What IMG_1.xmp has.
    Annotations m_fallback;      // The same, with the photo's own for what it lacks.
    Annotations m_stored;
    Annotations m_current;
    Annotations m_sent; // What differs from this is still to be sent.
};

} // namespace calotype
