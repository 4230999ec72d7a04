#include "pipeline/library/photo_filter_model.h"

namespace calotype {
namespace {

using Row = PhotoFilterModel::Row;
using Rules = PhotoFilterModel::Rules;

qint64 rankOf(const PhotoInfo &info, Order order)
{
    if (order == Order::Rating)
        return -info.annotations.rating;
    const QDateTime &taken = info.shooting.taken;
    return taken.isValid() ? taken.toMSecsSinceEpoch() : std::numeric_limits<qint64>::max();
}

// The rows are in the order of the names, which settles a tie.
void sortRows(std::vector<Row> &rows, Order order)
{
    std::vector<std::pair<qint64, std::size_t>> ranks(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index)
        ranks[index] = {rankOf(rows[index].row->info, order), index};
    std::ranges::sort(ranks);
    std::vector<Row> sorted;
    sorted.reserve(rows.size());
    for (const auto &[rank, index] : ranks)
        sorted.push_back(std::move(rows[index]));
    rows = std::move(sorted);
}

// Most cameras note the start of an exposure, and only to the second.
bool follows(const Shooting &next, const Shooting &last)
{
    return !last.camera.isEmpty() && next.camera == last.camera && next.taken.isValid() &&
           double(last.taken.msecsTo(next.taken)) <= 1000 * (1 + last.exposureTime);
}

// For the shown rows of one folder. A closed stack keeps only its best photo, or its first.
void stack(std::vector<Row> &rows, const std::set<Photo> &opened)
{
    std::vector<std::pair<qint64, Row *>> byTime;
    for (Row &row : rows)
        if (row.row->info.photo.copy == 1)
            byTime.emplace_back(rankOf(row.row->info, Order::CaptureTime), &row);
    std::ranges::sort(byTime);
    const auto infoAt = [&](std::size_t index) -> const PhotoInfo & { return byTime[index].second->row->info; };
    for (std::size_t first = 0, end = 0; first < byTime.size(); first = end) {
        for (end = first + 1; end < byTime.size() && follows(infoAt(end).shooting, infoAt(end - 1).shooting);)
            ++end;
        if (end - first < 2)
            continue;
        const auto found = std::make_shared<PhotoFilterModel::Stack>();
        std::size_t best = first;
        for (std::size_t index = first; index < end; ++index) {
            found->rows.push_back(byTime[index].second->row);
            found->isOpen |= opened.contains(infoAt(index).photo);
            if (infoAt(index).annotations.rating > infoAt(best).annotations.rating)
                best = index;
        }
        for (std::size_t index = first; index < end; ++index)
            *byTime[index].second = found->isOpen || index == best ? Row{byTime[index].second->row, found} : Row{};
    }
    std::erase_if(rows, [](const Row &row) { return !row.row; });
}

class Sieve {
public:
    explicit Sieve(const Rules &rules) : m_rules(rules), m_matcher(rules.filter) {}

    bool isHiddenHalf(const ShootModel::Row &row) const { return row.partner && row.isRaw == m_rules.showsJpegs; }

    // The hidden half of a pair is shown if only it has what is searched for, such as the type or an old keyword.
    bool shows(const ShootModel::Row &row) const
    {
        if (isKept(row) || (row.partner && isKept(*row.partner)))
            return isKept(row);
        return passes(row) && (!isHiddenHalf(row) || (!passes(*row.partner) && !m_matcher.rulesOut(row.partner->info)));
    }

private:
    bool passes(const ShootModel::Row &row) const { return m_matcher.passes(row.info, row.words); }
    bool isKept(const ShootModel::Row &row) const { return std::ranges::count(m_rules.kept, row.info.photo) > 0; }

    const Rules &m_rules;
    PhotoMatcher m_matcher;
};

} // namespace

int PhotoFilterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.rows.size());
}

QVariant PhotoFilterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    if (role == Qt::DisplayRole)
        return at(index.row()).photo.name();
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    const PhotoInfo &info = at(index.row());
    QStringList lines = info.description();
    if (const PhotoInfo *partner = partnerAt(index.row()))
        lines += tr("Paired with %1").arg(partner->photo.name());
    if (const Stack *stack = stackAt(index.row()))
        lines += tr("In a stack of %n photo(s)", nullptr, int(stack->rows.size()));
    if (m_all.folders().size() > 1)
        lines += info.photo.path.section('/', 0, -2);
    if (role == Qt::AccessibleTextRole)
        return lines.join(", ");
    // As rich text, so that a name is never taken for markup.
    return QString("<qt>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</qt>");
}

Qt::ItemFlags PhotoFilterModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

const PhotoInfo *PhotoFilterModel::partnerAt(int row) const
{
    const ShootModel::Row *partner = m_shown.rows[row].row->partner;
    return partner ? &partner->info : nullptr;
}

std::vector<Photo> PhotoFilterModel::photosAt(int row) const
{
    const Stack *stack = stackAt(row);
    if (!stack || stack->isOpen)
        return {at(row).photo};
    std::vector<Photo> photos;
    photos.reserve(stack->rows.size());
    for (const ShootModel::RowPointer &member : stack->rows)
        photos.push_back(member->info.photo);
    return photos;
}

int PhotoFilterModel::rowOf(const Photo &photo) const
{
    const ShootModel::Row *row = m_all.rowOf(photo);
    return !row ? -1 : row->place < 0 && row->partner ? row->partner->place : row->place;
}

PhotoFilterModel::Rows PhotoFilterModel::arrange() const
{
    const Sieve sieve(m_rules);
    Rows arranged;
    std::vector<Row> rows;
    for (const auto &[path, folder] : m_all.folders()) {
        rows.clear();
        for (const ShootModel::RowPointer &row : folder.rows) {
            arranged.total += int(!sieve.isHiddenHalf(*row));
            if (sieve.shows(*row))
                rows.push_back({row});
        }
        arranged.matches += int(rows.size());
        if (m_rules.stacks)
            stack(rows, m_rules.opened);
        std::ranges::move(rows, std::back_inserter(arranged.rows));
    }
    if (m_rules.order != Order::Name)
        sortRows(arranged.rows, m_rules.order);
    if (m_rules.isReversed)
        std::ranges::reverse(arranged.rows);
    return arranged;
}

bool PhotoFilterModel::hasPhotosOf(const Rows &rows) const
{
    return std::ranges::equal(m_shown.rows, rows.rows, {}, &Row::row, &Row::row);
}

int PhotoFilterModel::setRows(Rows rows, int current)
{
    const bool isSame = hasPhotosOf(rows);
    if (!isSame)
        emit layoutAboutToBeChanged();
    const Rows before = std::exchange(m_shown, std::move(rows));
    const auto place = [](const Row &shown, int index) {
        shown.row->place = index;
        if (shown.stack && !shown.stack->isOpen)
            for (const ShootModel::RowPointer &member : shown.stack->rows)
                member->place = index;
    };
    for (const Row &shown : before.rows)
        place(shown, -1);
    for (int index = 0; index < rowCount(); ++index)
        place(m_shown.rows[index], index);
    if (isSame) {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
        return current;
    }
    const auto rowNow = [&](int old) { return rowOf(before.rows[old].row->info.photo); };
    for (const QModelIndex &old : persistentIndexList())
        changePersistentIndex(old, index(rowNow(old.row())));
    emit layoutChanged();
    int heir = -1;
    for (int old = current; heir < 0 && old >= 0 && old < int(before.rows.size()); ++old)
        heir = rowNow(old);
    for (int old = current - 1; heir < 0 && old >= 0; --old)
        heir = rowNow(old);
    return heir;
}

} // namespace calotype
