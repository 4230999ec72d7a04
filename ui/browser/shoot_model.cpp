#include "ui/browser/shoot_model.h"

#include "ui/browser/labels.h"
#include "ui/widgets/plain_label.h"

#include <set>

namespace calotype {
namespace {

QStringList linesAbout(const Entry &entry)
{
    const Annotations &said = entry.annotations;
    QStringList marks;
    if (entry.isRejected())
        marks += ShootModel::tr("Rejected");
    if (said.rating > 0)
        marks += ShootModel::tr("%n star(s)", nullptr, said.rating);
    if (said.label != ColourLabel::None)
        marks += nameOf(said.label);
    if (entry.isEdited())
        marks += ShootModel::tr("Edited");
    QStringList lines{entry.photo.name(), said.title, marks.join(", "), entry.damage, entry.sidecarFault};
    lines.removeAll({});
    return lines;
}

} // namespace

QVariant ShootModel::data(const QModelIndex &index, int role) const
{
    const Entry &entry = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return entry.photo.name();
    case Qt::ToolTipRole:
        return plainTip(linesAbout(entry).join('\n'));
    case Qt::AccessibleTextRole:
        return linesAbout(entry).join(", ");
    default:
        return {};
    }
}

const Entry *ShootModel::find(const Photo &photo) const
{
    const auto found = m_entries.find(photo);
    return found == m_entries.end() ? nullptr : &found->second;
}

QModelIndex ShootModel::indexOf(const Photo &photo) const
{
    return index(int(std::ranges::find(m_rows, find(photo)) - m_rows.begin()));
}

std::vector<Photo> ShootModel::copiesOf(const QString &path) const
{
    std::vector<Photo> copies;
    for (auto next = m_entries.lower_bound({path}); next != m_entries.end() && next->first.path == path; ++next)
        copies.push_back(next->first);
    return copies;
}

void ShootModel::setPhotos(const std::vector<Photo> &photos)
{
    keepOnly(photos);
    const auto isNew = [this](const Photo &photo) { return !m_entries.contains(photo); };
    for (auto first = photos.begin(); (first = std::find_if(first, photos.end(), isNew)) != photos.end();) {
        const auto end = std::find_if_not(first, photos.end(), isNew);
        const int row = int(first - photos.begin());
        beginInsertRows({}, row, row + int(end - first) - 1);
        std::vector<const Entry *> added;
        for (; first != end; ++first)
            added.push_back(&(m_entries[*first] = {.photo = *first}));
        m_rows.insert(m_rows.begin() + row, added.begin(), added.end());
        endInsertRows();
    }
}

void ShootModel::keepOnly(const std::vector<Photo> &photos)
{
    const std::set<Photo> staying(photos.begin(), photos.end());
    for (int end = rowCount(); end > 0; --end) {
        int first = end;
        while (first > 0 && !staying.contains(at(first - 1).photo))
            --first;
        if (first == end)
            continue;
        beginRemoveRows({}, first, end - 1);
        for (int row = first; row < end; ++row)
            m_entries.erase(m_entries.find(at(row).photo));
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + end);
        endRemoveRows();
        end = first;
    }
}

// In one signal, as each costs the arrangement a pass over its rows.
void ShootModel::change(const std::vector<Photo> &photos, const std::function<void(Entry &)> &alter)
{
    int first = rowCount();
    int last = -1;
    for (const Photo &photo : photos)
        if (const int row = indexOf(photo).row(); row >= 0) {
            alter(m_entries.at(photo));
            first = std::min(first, row);
            last = std::max(last, row);
        }
    if (first <= last)
        emit dataChanged(index(first), index(last));
}

} // namespace calotype
