#include "pipeline/library/shoot_previews.h"

#include "pipeline/library/photo_loader.h"
#include "pipeline/library/shoot.h"

namespace calotype {

ShootPreviews::ShootPreviews(JobQueue &jobs, Engine &engine, Shoot &shoot, PhotoLoader &loader)
    : m_shoot(shoot), m_loader(loader), m_renderer(engine), m_thumbnails(jobs, m_renderer, loader.opener()),
      m_prefetcher(jobs, m_renderer, loader.opener())
{
    PhotoOpener &opener = loader.opener();
    connect(&m_thumbnails, &Thumbnails::changed, this, &ShootPreviews::improved);
    connect(&m_prefetcher, &PreviewPrefetcher::improved, this, &ShootPreviews::improved);
    connect(&m_thumbnails, &Thumbnails::undecodable, this,
            [this](const Photo &photo, const QString &cause) { m_shoot.setDamage(photo.path, cause); });
    connect(&opener, &PhotoOpener::finished, &shoot, &Shoot::setDamage);
    connect(&shoot, &Shoot::folderChanged, &m_thumbnails, &Thumbnails::clear);
    connect(&shoot, &Shoot::fileRead, this, [this, &opener](const QString &path, Hash version) {
        if (opener.isOutdated(path, version)) {
            opener.forget(path);
            emit replaced(path);
        }
    });
    connect(&shoot, &Shoot::pictureChanged, this, [this](const Photo &photo) {
        m_thumbnails.renew(photo);
        m_prefetcher.renew(photo);
    });
    connect(&shoot, &Shoot::currentChanged, this, [this] {
        const int row = m_shoot.selectionModel().currentIndex().row();
        m_direction = row == m_row - 1 ? -1 : 1;
        m_row = row;
    });
}

Bitmap ShootPreviews::placeholderFor(const Photo &photo) const
{
    const Bitmap preview = m_prefetcher.imageOf(photo);
    return preview.isNull() ? m_thumbnails.imageOf(photo) : preview;
}

void ShootPreviews::prepare(std::vector<Photo> needed, bool looksAhead, QSize room, const Photo &inEditor)
{
    const auto addNeighbours = [&](std::initializer_list<int> places) {
        for (const int place : places)
            if (const std::optional<Photo> photo = m_shoot.neighbour(place * m_direction); photo && looksAhead)
                needed.push_back(*photo);
    };
    // A comparison of many leaves room for only the next one.
    const qsizetype mostDecoded = std::max<qsizetype>(5, std::ssize(needed) + 1);
    addNeighbours({1, 2, -1});
    QStringList paths;
    for (const Photo &photo : needed)
        paths += photo.path;
    paths.removeDuplicates();
    m_loader.expect(paths.mid(0, mostDecoded));
    // Previews cost far less than decoding, in time and in memory.
    addNeighbours({3, 4, -2});
    m_prefetcher.want(std::move(needed), room, inEditor);
}

} // namespace calotype
