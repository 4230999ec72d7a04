#include "ui/browser/photo_filter_model.h"

#include "ui/browser/shoot_model.h"

namespace calotype {
namespace {

bool hasStars(int rating, Filter::Stars wanted)
{
    using enum Filter::Stars;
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

bool hasWords(const Entry &entry, const QString &text)
{
    const Annotations &said = entry.annotations;
    const QString all =
        QStringList{entry.photo.name(), said.title, said.keywords.join(' '), entry.shooting.camera, entry.shooting.lens}
            .join(' ');
    return std::ranges::all_of(text.split(' '),
                               [&](const QString &word) { return all.contains(word, Qt::CaseInsensitive); });
}

qint64 rankOf(const Entry &entry, Order order)
{
    if (order == Order::Rating)
        return -entry.annotations.rating;
    const QDateTime &taken = entry.shooting.taken;
    return order == Order::CaptureTime && taken.isValid() ? taken.toMSecsSinceEpoch()
                                                          : std::numeric_limits<qint64>::max();
}

} // namespace

bool Filter::passes(const Entry &entry) const
{
    return hasStars(entry.annotations.rating, stars) && (labels.empty() || labels.contains(entry.annotations.label)) &&
           (edits == Edits::Any || entry.isEdited() == (edits == Edits::Edited)) &&
           (text.isEmpty() || hasWords(entry, text));
}

PhotoFilterModel::PhotoFilterModel(ShootModel &all) : m_all(all)
{
    setSourceModel(&all);
    sort(0);
}

const Entry &PhotoFilterModel::at(int row) const
{
    return m_all.at(mapToSource(index(row, 0)).row());
}

void PhotoFilterModel::setFilter(const Filter &filter)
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
    if (m_filter != Filter())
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
    const Entry &entry = m_all.at(row);
    return m_filter.passes(entry) || std::ranges::find(m_kept, entry.photo) != m_kept.end();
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
