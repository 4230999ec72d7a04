#include "ui/canvas/live_view.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas_tool.h"

namespace calotype {

LiveView::LiveView(Engine &engine, const Document &document, Variant variant)
    : m_document(document), m_variant(variant), m_pipes(engine)
{
    connect(&document, &Document::photoChanged, this, &LiveView::startPhoto);
    connect(&document, &Document::edited, this, &LiveView::follow);
    connect(&document, &Document::previewChanged, this, &LiveView::follow);
    connect(&document, &Document::filesChanged, this, [this] {
        m_shown.reset();
        follow();
    });
    connect(&m_pipes, &Pipes::previewReady, this, [this](const Frame &frame, const Histogram &histogram) {
        if (isOurs(frame))
            emit previewReady(frame, histogram);
    });
    connect(&m_pipes, &Pipes::viewReady, this, &LiveView::receiveView);
    connect(&m_pipes, &Pipes::failed, this, [this](const QString &message) {
        setBusy(false);
        emit failureChanged(message);
    });
}

void LiveView::setView(const Region &view)
{
    m_view = view;
    follow();
}

void LiveView::setTool(const CanvasTool *tool)
{
    m_tool = tool;
    follow();
}

void LiveView::setScreen(std::shared_ptr<const Screen> screen)
{
    m_viewing.screen = std::move(screen);
    follow();
}

void LiveView::setAids(const Viewing::Aids &aids)
{
    m_viewing.aids = aids;
    follow();
}

void LiveView::setPaused(bool paused)
{
    m_isPaused = paused;
    follow();
}

void LiveView::startPhoto()
{
    m_tool = nullptr;
    m_pastRevision = m_revision;
    m_shown.reset();
    emit failureChanged({});
    // The view may change with the picture's size, so it is held back until pictureStarted() has been emitted.
    const Region view = std::exchange(m_view, {});
    follow();
    m_view = view;
    if (m_document.isOpen() && !m_isPaused) {
        emit pictureStarted(m_pipes.pictureSize(), m_document.source()->hasAlpha);
        follow();
    } else {
        m_pipes.close();
        setBusy(false);
        emit pictureEnded();
    }
}

Edit LiveView::editToShow() const
{
    const Edit edit = m_tool ? m_tool->shown(m_document.shownEdit()) : m_document.shownEdit();
    return m_variant ? m_variant(edit, *m_document.source()) : edit;
}

void LiveView::follow()
{
    if (!m_document.isOpen() || m_isPaused)
        return;
    if (std::exchange(m_shownView, m_view) != m_view) {
        m_pipes.setView(m_view);
        setBusy(true);
    }
    if (Shown wanted{editToShow(), m_viewing}; wanted != m_shown) {
        m_revision = m_pipes.show(m_document.source(), wanted.edit, wanted.viewing);
        m_shown = std::move(wanted);
        setBusy(true);
    }
}

bool LiveView::isOurs(const Frame &frame) const
{
    return m_document.isOpen() && frame.source == m_document.source()->id && frame.revision > m_pastRevision;
}

void LiveView::receiveView(const Frame &frame)
{
    if (!isOurs(frame))
        return;
    emit viewReady(frame);
    if (frame.revision == m_revision && frame.region == m_shownView && frame.exact) {
        emit failureChanged({});
        setBusy(false);
    }
}

void LiveView::setBusy(bool busy)
{
    if (std::exchange(m_isBusy, busy) != busy)
        emit busyChanged();
}

} // namespace calotype
