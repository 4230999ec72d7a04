#include "ui/document/library.h"

#include "ui/document/document.h"

namespace calotype {

Library::Library(Document &document, SidecarStore &sidecars) : m_document(document), m_sidecars(sidecars)
{
    connect(&m_opener, &PhotoOpener::opened, this, &Library::switchTo);
    connect(&m_opener, &PhotoOpener::failed, this, &Library::openingFailed);
    connect(&m_opener, &PhotoOpener::busyChanged, this, &Library::openingChanged);
    connect(&document, &Document::userEdited, this, [this](const History &before) {
        m_sidecars.changeHistory(m_document.photo(), before, m_document.history());
    });
    connect(&sidecars, &SidecarStore::historyMissing, this, [this](const Photo &photo) {
        if (photo == m_document.photo() && !m_document.history().steps().empty())
            m_sidecars.changeHistory(photo, m_document.history(), m_document.history());
    });
    connect(&sidecars, &SidecarStore::changed, this, [this](const Photo &photo, const Record &record) {
        if (photo == m_document.photo())
            m_document.adopt(record.history ? *record.history : History::startFor(*m_document.source()));
    });
}

void Library::open(const QString &path)
{
    m_opener.open(path);
}

void Library::close()
{
    m_opener.cancel();
    switchTo({}, {});
}

void Library::switchTo(const SourcePointer &source, const History &history)
{
    emit aboutToSwitch();
    m_sidecars.saveNow();
    m_document.open(source, history);
    m_sidecars.watch(m_document.photo());
}

} // namespace calotype
