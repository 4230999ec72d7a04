#include "ui/browser/editor_stage.h"

#include "pipeline/library/document.h"
#include "pipeline/library/photo_loader.h"
#include "ui/browser/pictures.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/edit_page.h"
#include "ui/widgets/paragraph.h"

#include <QLabel>

namespace calotype {

EditorStage::EditorStage(const AppContext &app, LiveView &liveView, PhotoLoader &library, const Pictures &pictures)
    : m_app(app), m_loader(library), m_pictures(pictures), m_editPage(new EditPage(app, liveView)),
      m_refusal(paragraph())
{
    m_refusal->setObjectName("refusal");
    m_refusal->setAlignment(Qt::AlignCenter);
    m_refusal->setMinimumWidth(1);
    addWidget(m_editPage);
    addWidget(m_refusal);
    setFocusProxy(m_editPage);

    connect(&pictures, &Pictures::improved, this, &EditorStage::showStandIn);
    connect(&pictures, &Pictures::replaced, this, [this](const QString &path) {
        const Photo photo = m_awaited.value_or(m_app.document.photo());
        if (path == photo.path)
            m_loader.open(photo);
    });
    connect(&library, &PhotoLoader::aboutToSwitch, this, &EditorStage::finishTyping);
    connect(&app.document, &Document::photoChanged, this, [this] {
        if (m_app.document.isOpen()) {
            turnTo(m_editPage);
            await({});
        }
    });
    connect(&library, &PhotoLoader::openingFailed, this, [this](const Photo &photo, const QString &message) {
        if (photo == m_awaited.value_or(m_app.document.photo())) {
            m_refusal->setText(tr("This photo cannot be opened.") + "\n\n" + message);
            turnTo(m_refusal);
            m_loader.close();
            await(photo);
        } else {
            m_app.notices.post(NoticeBar::Topic::Opening, message);
            if (m_awaited)
                m_loader.open(*m_awaited);
        }
    });
}

void EditorStage::present(const Photo &photo)
{
    if (photo == m_awaited.value_or(m_app.document.photo()))
        return;
    turnTo(m_editPage);
    if (photo == m_app.document.photo()) {
        m_loader.cancel();
        m_editPage->showStandIn({});
        await({});
        return;
    }
    finishTyping();
    await(photo);
    showStandIn();
    m_loader.open(photo);
}

void EditorStage::leave()
{
    m_loader.close();
    m_editPage->showStandIn({});
    await({});
}

bool EditorStage::isEditable() const
{
    return !m_awaited && m_app.document.isOpen();
}

QSize EditorStage::pictureRoom() const
{
    return m_editPage->focusProxy()->size() * devicePixelRatioF();
}

void EditorStage::await(const std::optional<Photo> &photo)
{
    m_awaited = photo;
    m_standIn = 0;
    if (!isEditable())
        m_shield.emplace(*m_editPage);
    else
        m_shield.reset();
    emit editableChanged();
}

void EditorStage::showStandIn()
{
    if (!m_awaited)
        return;
    if (const QImage image = m_pictures.standInFor(*m_awaited);
        std::exchange(m_standIn, image.cacheKey()) != image.cacheKey())
        m_editPage->showStandIn(image);
}

void EditorStage::turnTo(QWidget *page)
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    setFocusProxy(page);
    if (hadFocus && page != currentWidget())
        page->setFocus();
    setCurrentWidget(page);
}

// A field takes in its text when it loses the focus.
void EditorStage::finishTyping()
{
    if (m_editPage->isAncestorOf(window()->focusWidget()))
        m_editPage->setFocus();
}

} // namespace calotype
