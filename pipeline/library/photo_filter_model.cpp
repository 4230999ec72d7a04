#include "pipeline/library/photo_filter_model.h"

#include "pipeline/library/shoot_model.h"

namespace calotype {
namespace {

bool hasStars(int rating, PhotoFilter::Stars wanted)
{
    using enum PhotoFilter::Stars;
    switch (wanted) {
    case Any:
        return true;
    case NotRejected:
        return rating != Annotations::rejected;
    case Rejected:
        return rating == Annotations::rejected;
    case None:
        return rating == 0;
    default:
        return rating >= int(wanted) - int(None);
    }
}

bool hasWords(const PhotoInfo &info, const QString &text)
{
    const Annotations &annotations = info.annotations;
    const QString all = QStringList{info.photo.name(), annotations.title, annotations.keywords.join(' '),
                                    info.shooting.camera, info.shooting.lens}
                            .join(' ');
    return std::ranges::all_of(text.split(' '),
                               [&](const QString &word) { return all.contains(word, Qt::CaseInsensitive); });
}

qint64 rankOf(const PhotoInfo &info, Order order)
{
    if (order == Order::Rating)
        return -info.annotations.rating;
    const QDateTime &taken = info.shooting.taken;
    return order == Order::CaptureTime && taken.isValid() ? taken.toMSecsSinceEpoch()
                                                          : std::numeric_limits<qint64>::max();
}

} // namespace

bool PhotoFilter::passes(const PhotoInfo &info) const
{
    return hasStars(info.annotations.rating, stars) && (labels.empty() || labels.contains(info.annotations.label)) &&
           (edits == Edits::Any || info.isEdited() == (edits == Edits::Edited)) &&
           (text.isEmpty() || hasWords(info, text));
}

PhotoFilterModel::PhotoFilterModel(ShootModel &all) : m_all(all)
{
    setSourceModel(&all);
    sort(0);
}

const PhotoInfo &PhotoFilterModel::at(int row) const
{
    return m_all.at(mapToSource(index(row, 0)).row());
}

void PhotoFilterModel::setFilter(const PhotoFilter &filter)
{
    m_filter = filter;
    m_kept.clear();
    refilter();
}

void PhotoFilterModel::setOrder(Order order, bool isReversed)
{
    m_order = order;
    m_isReversed = isReversed;
    invalidate();
}

void PhotoFilterModel::keep(std::vector<Photo> photos)
{
    m_kept = std::move(photos);
    if (m_filter != PhotoFilter())
        refilter();
}

void PhotoFilterModel::refilter()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    beginFilterChange();
    endFilterChange(Direction::Rows);
#else
    invalidateRowsFilter();
#endif
}

bool PhotoFilterModel::filterAcceptsRow(int row, const QModelIndex &) const
{
    const PhotoInfo &info = m_all.at(row);
    return m_filter.passes(info) || std::ranges::find(m_kept, info.photo) != m_kept.end();
}

// The rows are in the order of the names, which settles a tie.
bool PhotoFilterModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const auto place = [this](const QModelIndex &index) {
        return std::pair(rankOf(m_all.at(index.row()), m_order), index.row());
    };
    return m_isReversed ? place(right) < place(left) : place(left) < place(right);
}

} // namespace calotype
