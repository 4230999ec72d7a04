#include "ui/browser/pictures.h"

#include "pipeline/library/photo_loader.h"
#include "ui/browser/shoot.h"
#include "ui/widgets/theme.h"

namespace calotype {

Pictures::Pictures(Engine &engine, Shoot &shoot, PhotoLoader &library)
    : m_shoot(shoot), m_loader(library), m_blank(3, 2, QImage::Format_RGB32), m_renderer(engine),
      m_thumbnails(m_renderer, library.opener()), m_prefetcher(m_renderer, library.opener())
{
    m_blank.fill(theme::surround);
    PhotoOpener &opener = library.opener();
    connect(&m_thumbnails, &Thumbnails::changed, this, &Pictures::improved);
    connect(&m_prefetcher, &PreviewPrefetcher::improved, this, &Pictures::improved);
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

QImage Pictures::standInFor(const Photo &photo) const
{
    for (const QImage &image : {m_prefetcher.imageOf(photo), m_thumbnails.imageOf(photo)})
        if (!image.isNull())
            return image;
    return m_blank;
}

void Pictures::prepare(std::vector<Photo> needed, bool looksAhead, QSize room, const Photo &inEditor)
{
    const auto addNeighbours = [&](std::initializer_list<int> places) {
        for (const int place : places)
            if (const std::optional<Photo> photo = m_shoot.neighbour(place * m_direction); photo && looksAhead)
                needed.push_back(*photo);
    };
    addNeighbours({1, 2, -1});
    QStringList paths;
    for (const Photo &photo : needed)
        paths += photo.path;
    m_loader.expect(paths);
    // Previews cost far less than decoding, in time and in memory.
    addNeighbours({3, 4, -2});
    m_prefetcher.want(std::move(needed), room, inEditor);
}

} // namespace calotype
