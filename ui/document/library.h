#pragma once

#include "ui/document/photo_opener.h"
#include "ui/document/sidecar_store.h"

namespace calotype {

class Document;

// The document's tie to the disk: puts photos into it, and keeps their sidecars up to date.
class Library : public QObject {
    Q_OBJECT

public:
    explicit Library(Document &document);

    // A photo that cannot be opened leaves the document as it is.
    void open(const QString &path);
    void close();
    bool isOpening() const { return m_opener.isBusy(); }
    // Waits for the disk. Whether every edit is saved.
    bool flush() { return m_sidecars.flush(); }
    // Why edits are not being saved; empty if they are.
    QString sidecarTrouble() const;

signals:
    // The last chance to change the photo that is open.
    void aboutToSwitch();
    void openingChanged();
    void openingFailed(const QString &message);
    void sidecarTroubleChanged(const QString &trouble);

private:
    void switchTo(const SourcePointer &source, const History &history, const QString &damage);
    void setDamage(const QString &damage);

    Document &m_document;
    QString m_damage; // Why the open photo's sidecar could not be read.
    SidecarStore m_sidecars;
    PhotoOpener m_opener{m_sidecars};
};

} // namespace calotype
