#include "ui/canvas/live_view.h"

#include "ui/canvas/canvas_tool.h"
#include "ui/document/document.h"

namespace calotype {

LiveView::LiveView(Engine &engine, const Document &document) : m_document(document), m_pipes(engine)
{
    connect(&document, &Document::photoChanged, this, &LiveView::startPhoto);
    connect(&document, &Document::edited, this, &LiveView::follow);
    connect(&document, &Document::previewChanged, this, &LiveView::follow);
    connect(&document, &Document::filesChanged, this, &LiveView::render);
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
    if (!m_document.isOpen() || view == m_view)
        return;
    m_view = view;
    m_pipes.setView(view);
    setBusy(true);
}

void LiveView::setTool(const CanvasTool *tool)
{
    m_tool = tool;
    if (m_document.isOpen())
        follow();
}

void LiveView::startPhoto()
{
    m_tool = nullptr;
    emit failureChanged({});
    m_view = {};
    m_pipes.setView(m_view);
    if (m_document.isOpen()) {
        render();
        emit pictureStarted(m_pipes.pictureSize(), m_document.source()->hasAlpha);
    } else {
        m_pipes.close();
        setBusy(false);
    }
}

Edit LiveView::editToShow() const
{
    return m_tool ? m_tool->shown(m_document.shownEdit()) : m_document.shownEdit();
}

void LiveView::follow()
{
    if (editToShow() != m_shown)
        render();
}

void LiveView::render()
{
    setBusy(true);
    m_shown = editToShow();
    m_revision = m_pipes.show(m_document.source(), m_shown);
}

bool LiveView::isOurs(const Frame &frame) const
{
    return m_document.isOpen() && frame.source == m_document.source()->id;
}

void LiveView::receiveView(const Frame &frame)
{
    if (!isOurs(frame))
        return;
    emit viewReady(frame);
    if (frame.revision == m_revision && frame.region == m_view && frame.exact) {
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
