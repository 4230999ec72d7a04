#pragma once

#include "ui/document/photo_opener.h"
#include "ui/document/sidecar_store.h"

namespace calotype {

class Document;

// The document's tie to the disk: puts photos into it, and keeps their sidecars up to date.
class Library : public QObject {
    Q_OBJECT

public:
    Library(Document &document, SidecarStore &sidecars);

    // A photo that cannot be opened leaves the document as it is.
    void open(const QString &path);
    void close();
    bool isOpening() const { return m_opener.isBusy(); }

signals:
    // The last chance to change the photo that is open.
    void aboutToSwitch();
    void openingChanged();
    void openingFailed(const QString &message);

private:
    void switchTo(const SourcePointer &source, const History &history);

    Document &m_document;
    SidecarStore &m_sidecars;
    PhotoOpener m_opener{m_sidecars};
};

} // namespace calotype
