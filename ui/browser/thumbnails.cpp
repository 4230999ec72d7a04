#include "ui/browser/thumbnails.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_version.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/photo_opener.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {
namespace {

constexpr int usualEdge = 400;
constexpr qsizetype mostBytes = 64 << 20;

Hash keyOf(const Photo &photo, Hash editHash, int edge)
{
    return hashOf(versionOfFile(photo.path), editHash, edge);
}

// The disk cache has no alpha.
QImage opaque(const QImage &image)
{
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(theme::faint);
    QPainter(&flat).drawImage(0, 0, image);
    return flat;
}

} // namespace

Thumbnails::Thumbnails(ThumbnailRenderer &renderer, const PhotoOpener &opener) : m_renderer(renderer), m_opener(opener)
{
    m_fetchers.setMaxThreadCount(std::clamp(QThread::idealThreadCount(), 2, 6));
    m_renderers.setMaxThreadCount(1);
}

Thumbnails::~Thumbnails()
{
    m_closing.request_stop();
    m_fetchers.clear();
    m_renderers.clear();
}

void Thumbnails::want(std::vector<Photo> photos, int cellSide)
{
    const int edge = cellSide > usualEdge ? 2 * usualEdge : usualEdge;
    if (photos == m_wanted && edge == m_edge)
        return;
    m_wanted = std::move(photos);
    m_edge = edge;
    ++m_round;
    for (const Photo &photo : m_wanted) {
        Held &held = m_held[photo];
        held.lastWanted = m_round;
        if (held.edge < edge)
            held.need = Need::Fetching;
    }
    evict();
    dispatch();
}

QImage Thumbnails::imageOf(const Photo &photo) const
{
    const auto found = m_held.find(photo);
    return found == m_held.end() ? QImage() : found->second.image;
}

void Thumbnails::renew(const Photo &photo)
{
    if (const auto found = m_held.find(photo); found != m_held.end()) {
        found->second.need = Need::Fetching;
        found->second.isOutdated = true;
        dispatch();
    }
}

void Thumbnails::clear()
{
    m_wanted.clear();
    m_held.clear();
}

void Thumbnails::setEditorBusy(bool busy)
{
    m_isEditorBusy = busy;
    dispatch();
}

// No job waits in a pool, so the next one is always chosen by what is on the screen by then.
void Thumbnails::dispatch()
{
    for (const Photo &photo : m_wanted) {
        Held &held = m_held.at(photo);
        if (held.need == Need::Nothing || m_fetching.contains(photo) || m_rendering.contains(photo))
            continue;
        if (held.need == Need::Fetching && std::ssize(m_fetching) < m_fetchers.maxThreadCount()) {
            m_fetching.insert(photo);
            m_fetchers.start([this, photo, edge = m_edge, has = !held.image.isNull()] { fetch(photo, edge, has); });
            held.isOutdated = false;
        } else if (held.need == Need::Rendering && m_rendering.empty() && !m_isEditorBusy) {
            m_rendering.insert(photo);
            m_renderers.start(
                [this, photo, edge = m_edge, source = m_opener.sourceOf(photo.path)] { render(photo, edge, source); });
            held.isOutdated = false;
        }
    }
}

void Thumbnails::fetch(const Photo &photo, int edge, bool hasPicture)
{
    const Hash editHash = editHashOf(editRecordOf(photo));
    const Hash key = keyOf(photo, editHash, edge);
    if (const QImage stored = m_files.find(key); !stored.isNull()) {
        deliver(photo, edge, {stored});
        return;
    }
    // Until an edit is rendered, the camera's picture is better than none.
    const QImage embedded = editHash != 0 && hasPicture ? QImage() : embeddedThumbnail(photo.path, {edge, edge});
    const bool isFinal = editHash == 0 && !embedded.isNull();
    deliver(photo, edge, {embedded, isFinal ? Need::Nothing : Need::Rendering});
    if (isFinal)
        m_files.store(key, embedded);
}

void Thumbnails::render(const Photo &photo, int edge, SourcePointer source)
{
    const Record record = editRecordOf(photo);
    const Hash key = keyOf(photo, editHashOf(record), edge);
    Made made;
    if (!source)
        made.trouble = failureOf([&] { source = decode(photo.path); });
    // A failure to render is no fault of the file's. The editor meets it too, and reports it.
    if (source)
        failureOf([&] { made.image = opaque(m_renderer.render(source, record, {edge, edge}, m_closing.get_token())); });
    deliver(photo, edge, made);
    if (!made.image.isNull())
        m_files.store(key, made.image);
}

void Thumbnails::deliver(const Photo &photo, int edge, const Made &made)
{
    QMetaObject::invokeMethod(this, [this, photo, edge, made] { receive(photo, edge, made); });
}

void Thumbnails::receive(const Photo &photo, int edge, const Made &made)
{
    m_fetching.erase(photo);
    m_rendering.erase(photo);
    if (const auto found = m_held.find(photo); found != m_held.end()) {
        Held &held = found->second;
        const bool isCurrent = !held.isOutdated && edge >= m_edge;
        held.need = isCurrent ? made.need : Need::Fetching;
        held.edge = edge;
        if (!made.image.isNull())
            held.image = made.image;
        emit changed();
        if (isCurrent && !made.trouble.isEmpty())
            emit undecodable(photo, made.trouble);
    }
    evict();
    dispatch();
}

void Thumbnails::evict()
{
    std::erase_if(m_held, [this](const auto &pair) {
        return pair.second.image.isNull() && pair.second.need != Need::Nothing && pair.second.lastWanted != m_round;
    });
    qsizetype bytes = 0;
    for (const auto &[photo, held] : m_held)
        bytes += held.image.sizeInBytes();
    while (bytes > mostBytes) {
        const auto oldest =
            std::ranges::min_element(m_held, {}, [](const auto &pair) { return pair.second.lastWanted; });
        if (oldest->second.lastWanted == m_round)
            return;
        bytes -= oldest->second.image.sizeInBytes();
        m_held.erase(oldest);
    }
}

} // namespace calotype
