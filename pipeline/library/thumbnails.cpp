#include "pipeline/library/thumbnails.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/photo_opener.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/preset.h"

#include <QDir>
#include <QFileSystemWatcher>

namespace calotype {
namespace {

constexpr int usualEdge = 400;
constexpr qsizetype mostBytes = 64 << 20;

Hash keyOf(const Photo &photo, Hash editHash, int edge)
{
    return hashOf(versionOfFile(photo.path), editHash, edge);
}

// The disk cache has no alpha, so RGBA is laid over grey.
Bitmap opaque(const Bitmap &rgba)
{
    constexpr int grey = 0x78;
    Bitmap rgb(rgba.size(), 3, Sample::UInt8);
    for (int y = 0; y < rgb.size().height(); ++y) {
        const auto *in = rgba.row<const quint8>(y);
        auto *out = rgb.row<quint8>(y);
        for (int x = 0; x < rgb.size().width(); ++x, in += 4)
            for (int channel = 0; channel < 3; ++channel)
                *out++ = quint8((in[channel] * in[3] + grey * (255 - in[3]) + 127) / 255);
    }
    return rgb;
}

qsizetype bytesIn(const Bitmap &image)
{
    return image.isNull() ? 0 : qsizetype(image.rowBytes()) * image.size().height();
}

} // namespace

Thumbnails::Thumbnails(JobQueue &jobs, ThumbnailRenderer &renderer, const PhotoOpener &opener)
    : m_renderer(renderer), m_opener(opener),
      m_fetchers(jobs, JobQueue::Priority::Thumbnails, std::clamp(QThread::idealThreadCount(), 2, 6)),
      m_renderers(jobs, JobQueue::Priority::Thumbnails)
{
    // Photos with no edit follow their camera's preset. A folder that is not there cannot be watched.
    QDir().mkpath(Preset::folder());
    connect(new QFileSystemWatcher({Preset::folder()}, this), &QFileSystemWatcher::directoryChanged, this,
            [this, known = camera_presets::version()]() mutable {
                if (const Hash version = camera_presets::version(); std::exchange(known, version) != version)
                    for (const auto &[photo, item] : m_items)
                        renew(photo);
            });
}

Thumbnails::~Thumbnails()
{
    m_closing.request_stop();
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
        Item &item = m_items[photo];
        item.lastWanted = m_round;
        if (item.edge < edge)
            item.need = Need::Fetching;
    }
    evict();
    dispatch();
}

Bitmap Thumbnails::imageOf(const Photo &photo) const
{
    const auto found = m_items.find(photo);
    return found == m_items.end() ? Bitmap() : found->second.image;
}

void Thumbnails::renew(const Photo &photo)
{
    if (const auto found = m_items.find(photo); found != m_items.end()) {
        found->second.need = Need::Fetching;
        found->second.isOutdated = true;
        dispatch();
    }
}

void Thumbnails::clear()
{
    m_wanted.clear();
    m_items.clear();
}

void Thumbnails::setEditorBusy(bool busy)
{
    m_isEditorBusy = busy;
    dispatch();
}

// No more jobs are started than the lanes run at once, so the next one is always chosen by what is on the screen by
// then.
void Thumbnails::dispatch()
{
    for (const Photo &photo : m_wanted) {
        Item &item = m_items.at(photo);
        if (item.need == Need::Nothing || m_fetching.contains(photo) || m_rendering.contains(photo))
            continue;
        if (item.need == Need::Fetching && std::ssize(m_fetching) < m_fetchers.width()) {
            m_fetching.insert(photo);
            m_fetchers.start([this, photo, edge = m_edge, has = !item.image.isNull()] { fetch(photo, edge, has); });
            item.isOutdated = false;
        } else if (item.need == Need::Rendering && m_rendering.empty() && !m_isEditorBusy) {
            m_rendering.insert(photo);
            m_renderers.start(
                [this, photo, edge = m_edge, source = m_opener.sourceOf(photo.path)] { render(photo, edge, source); });
            item.isOutdated = false;
        }
    }
}

void Thumbnails::fetch(const Photo &photo, int edge, bool hasPicture)
{
    const Hash editHash = pictureHashOf(photo, editRecordOf(photo));
    const Hash key = keyOf(photo, editHash, edge);
    if (const Bitmap stored = m_cache.find(key); !stored.isNull()) {
        deliver(photo, edge, {stored});
        return;
    }
    // Until an edit is rendered, the camera's picture is better than none.
    const Bitmap embedded = editHash != 0 && hasPicture ? Bitmap() : embeddedThumbnail(photo.path, {edge, edge});
    const bool isFinal = editHash == 0 && !embedded.isNull();
    deliver(photo, edge, {embedded, isFinal ? Need::Nothing : Need::Rendering});
    if (isFinal)
        m_cache.store(key, embedded);
}

void Thumbnails::render(const Photo &photo, int edge, SourcePointer source)
{
    const Record record = editRecordOf(photo);
    const Hash key = keyOf(photo, pictureHashOf(photo, record), edge);
    Result result;
    if (!source)
        result.error = failureOf([&] { source = decode(photo.path); });
    // A failure to render is no fault of the file's. The editor meets it too, and reports it.
    if (source)
        failureOf(
            [&] { result.image = opaque(m_renderer.render(source, record, {edge, edge}, m_closing.get_token())); });
    deliver(photo, edge, result);
    if (!result.image.isNull())
        m_cache.store(key, result.image);
}

void Thumbnails::deliver(const Photo &photo, int edge, const Result &result)
{
    QMetaObject::invokeMethod(this, [this, photo, edge, result] { receive(photo, edge, result); });
}

void Thumbnails::receive(const Photo &photo, int edge, const Result &result)
{
    m_fetching.erase(photo);
    m_rendering.erase(photo);
    if (const auto found = m_items.find(photo); found != m_items.end()) {
        Item &item = found->second;
        const bool isCurrent = !item.isOutdated && edge >= m_edge;
        item.need = isCurrent ? result.need : Need::Fetching;
        item.edge = edge;
        if (!result.image.isNull())
            item.image = result.image;
        emit changed();
        if (isCurrent && !result.error.isEmpty())
            emit undecodable(photo, result.error);
    }
    evict();
    dispatch();
}

void Thumbnails::evict()
{
    std::erase_if(m_items, [this](const auto &pair) {
        return pair.second.image.isNull() && pair.second.need != Need::Nothing && pair.second.lastWanted != m_round;
    });
    qsizetype bytes = 0;
    for (const auto &[photo, item] : m_items)
        bytes += bytesIn(item.image);
    while (bytes > mostBytes) {
        const auto oldest =
            std::ranges::min_element(m_items, {}, [](const auto &pair) { return pair.second.lastWanted; });
        if (oldest->second.lastWanted == m_round)
            return;
        bytes -= bytesIn(oldest->second.image);
        m_items.erase(oldest);
    }
}

} // namespace calotype
