#include "ui/document/library.h"

#include "ui/document/document.h"

namespace calotype {

Library::Library(Document &document) : m_document(document)
{
    connect(&m_opener, &PhotoOpener::opened, this, &Library::switchTo);
    connect(&m_opener, &PhotoOpener::failed, this, &Library::openingFailed);
    connect(&m_opener, &PhotoOpener::busyChanged, this, &Library::openingChanged);
    connect(&document, &Document::edited, this,
            [this] { m_sidecars.save(m_document.source()->path, m_document.history()); });
    connect(&m_sidecars, &SidecarStore::failuresChanged, this,
            [this] { emit sidecarTroubleChanged(sidecarTrouble()); });
    connect(&m_sidecars, &SidecarStore::saved, this, [this](const QString &photo) {
        if (m_document.isOpen() && photo == m_document.source()->path)
            setDamage({});
    });
}

void Library::open(const QString &path)
{
    m_opener.open(path);
}

void Library::close()
{
    m_opener.cancel();
    switchTo({}, {}, {});
}

QString Library::sidecarTrouble() const
{
    if (const QStringList failures = m_sidecars.failures(); !failures.isEmpty())
        return tr("Edits are not saved. %1").arg(failures.join('\n'));
    if (!m_damage.isEmpty())
        return tr("Edits cannot be saved until the sidecar is mended or moved away. %1").arg(m_damage);
    return {};
}

void Library::switchTo(const SourcePointer &source, const History &history, const QString &damage)
{
    emit aboutToSwitch();
    m_sidecars.saveNow();
    m_document.open(source, history);
    setDamage(damage);
}

void Library::setDamage(const QString &damage)
{
    if (std::exchange(m_damage, damage) != damage)
        emit sidecarTroubleChanged(sidecarTrouble());
}

} // namespace calotype
