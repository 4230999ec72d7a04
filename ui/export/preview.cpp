#include "ui/export/preview.h"

#include "pipeline/core/error.h"
#include "pipeline/engine/plan.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/document.h"
#include "pipeline/library/sidecar_store.h"
#include "ui/context/app_context.h"
#include "ui/context/screen_colour.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

PreviewPictures::PreviewPictures(const AppContext &app)
    : m_app(app), m_renderer(app.engine), m_lane(app.jobs, JobQueue::Priority::Previews)
{
}

PreviewPictures::~PreviewPictures()
{
    m_stop.request_stop();
}

void PreviewPictures::want(const std::vector<Photo> &photos, int longEdge)
{
    if (photos == m_photos && longEdge == m_longEdge)
        return;
    std::exchange(m_stop, {}).request_stop();
    m_lane.clear();
    m_photos = photos;
    m_longEdge = longEdge;
    m_pictures.assign(photos.size(), {});
    for (std::size_t index = 0; index < photos.size(); ++index)
        m_app.sidecars.capture(photos[index],
                               [this, index, stop = m_stop.get_token()](const Record &record, const QString &error) {
                                   if (stop.stop_requested())
                                       return;
                                   m_pictures[index] = {.annotations = record.annotations, .error = error};
                                   if (error.isEmpty())
                                       render(index, record);
                                   emit changed();
                               });
}

void PreviewPictures::render(std::size_t index, const Record &record)
{
    const QString path = m_photos[index].path;
    const SourcePointer open = m_app.document.photo().path == path ? m_app.document.source() : nullptr;
    m_lane.start([this, index, record, path, open, edge = m_longEdge, stop = m_stop.get_token()] {
        Picture picture{.annotations = record.annotations};
        picture.error = failureOf([&] {
            const SourcePointer source = open ? open : decode(path);
            picture.fullSize = Plan(source, historyFor(record, *source).edit()).size();
            picture.pixels = m_renderer.render(source, record, {edge, edge}, stop);
        });
        QMetaObject::invokeMethod(this, [this, index, picture, stop] {
            if (stop.stop_requested())
                return;
            m_pictures[index] = picture;
            emit changed();
        });
    });
}

PreviewPane::PreviewPane(const ScreenColour &screen, QSize size) : m_screen(screen)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setFixedSize(size);
}

QSize PreviewPane::room() const
{
    return (size() - QSize(24, 24)) * devicePixelRatioF();
}

void PreviewPane::setPicture(const QImage &picture, const QString &otherwise)
{
    m_picture = picture;
    m_text = otherwise;
    update();
}

void PreviewPane::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    if (m_picture.isNull()) {
        painter.setPen(theme::muted);
        painter.drawText(rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, m_text);
        return;
    }
    QRect place({}, m_picture.size() / devicePixelRatioF());
    place.moveCenter(rect().center());
    // A black border would not show without it.
    painter.setPen(theme::line);
    painter.drawRect(place.adjusted(-1, -1, 0, 0));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_screen.shown(m_picture));
}

} // namespace calotype
