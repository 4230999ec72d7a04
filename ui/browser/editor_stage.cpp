#include "ui/browser/editor_stage.h"

#include "pipeline/library/document.h"
#include "pipeline/library/photo_loader.h"
#include "pipeline/library/shoot_previews.h"
#include "ui/browser/bitmap_image.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/edit_page.h"
#include "ui/widgets/plain_label.h"

#include <QLabel>

namespace calotype {

EditorStage::EditorStage(const AppContext &app, LiveView &liveView, PhotoLoader &loader, const ShootPreviews &previews)
    : m_app(app), m_loader(loader), m_previews(previews), m_editPage(new EditPage(app, liveView)),
      m_refusal(paragraph()), m_guard(*m_editPage)
{
    m_refusal->setObjectName("refusal");
    m_refusal->setAlignment(Qt::AlignCenter);
    m_refusal->setMinimumWidth(1);
    addWidget(m_editPage);
    addWidget(m_refusal);
    setFocusProxy(m_editPage);

    connect(&previews, &ShootPreviews::improved, this, &EditorStage::showPlaceholder);
    connect(&previews, &ShootPreviews::replaced, this, [this](const QString &path) {
        const Photo photo = m_awaited.value_or(m_app.document.photo());
        if (path == photo.path)
            m_loader.open(photo);
    });
    connect(&loader, &PhotoLoader::aboutToSwitch, &m_guard, &InputGuard::endGestures);
    connect(&app.document, &Document::photoChanged, this, [this] {
        if (m_app.document.isOpen())
            turnTo(m_editPage);
        if (m_app.document.isOpen() || !m_awaited)
            await({});
    });
    connect(&loader, &PhotoLoader::openingFailed, this, [this](const Photo &photo, const QString &message) {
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
        m_editPage->showPlaceholder({});
        await({});
        return;
    }
    m_guard.endGestures();
    await(photo);
    showPlaceholder();
    m_loader.open(photo);
}

void EditorStage::leave()
{
    m_loader.close();
    m_editPage->showPlaceholder({});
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
    m_placeholder.reset();
    m_guard.setBlocked(!isEditable());
    emit editableChanged();
}

void EditorStage::showPlaceholder()
{
    if (!m_awaited)
        return;
    const Bitmap preview = m_previews.placeholderFor(*m_awaited);
    if (m_placeholder && m_placeholder->row(0) == preview.row(0))
        return;
    m_placeholder = preview;
    m_editPage->showPlaceholder(placeholderImage(preview));
}

void EditorStage::turnTo(QWidget *page)
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    setFocusProxy(page);
    if (hadFocus && page != currentWidget())
        page->setFocus();
    setCurrentWidget(page);
}

} // namespace calotype
