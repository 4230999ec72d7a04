#pragma once

#include "pipeline/library/photo_opener.h"
#include "pipeline/library/sidecar_store.h"

namespace calotype {

class Document;

// Makes the document adopt the history in its photo's sidecar whenever that changes.
void followSidecars(Document &document, const SidecarStore &sidecars);

// Loads photos into the document, and saves its history when that changes.
class PhotoLoader : public QObject {
    Q_OBJECT

public:
    PhotoLoader(JobQueue &jobs, Document &document, SidecarStore &sidecars);

    // Only the newest request is answered. A photo that cannot be opened leaves the document as it is.
    void open(const Photo &photo);
    void cancel();
    void close();
    bool isOpening() const { return m_opening.has_value(); }

    // Files that may be opened next, most likely first.
    void expect(const QStringList &paths);
    PhotoOpener &opener() { return m_opener; }

signals:
    // The last chance to change the photo that is open.
    void aboutToSwitch();
    void openingChanged();
    void openingFailed(const calotype::Photo &photo, const QString &message);

private:
    void proceed();
    void switchTo(const SourcePointer &source, const History &history, int copy);
    void setOpening(const std::optional<Photo> &photo);
    void tellOpener();

    Document &m_document;
    SidecarStore &m_sidecars;
    std::optional<Photo> m_opening;
    int m_request = 0; // Changes with m_opening.
    QStringList m_expected;
    PhotoOpener m_opener;
};

} // namespace calotype
