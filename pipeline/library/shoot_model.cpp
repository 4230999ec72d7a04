#include "pipeline/library/shoot_model.h"

#include <set>

namespace calotype {

QVariant ShootModel::data(const QModelIndex &index, int role) const
{
    const PhotoInfo &info = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return info.photo.name();
    case Qt::ToolTipRole: // As rich text, so that a name is never taken for markup.
        return "<qt>" + info.description().join('\n').toHtmlEscaped().replace('\n', "<br>") + "</qt>";
    case Qt::AccessibleTextRole:
        return info.description().join(", ");
    default:
        return {};
    }
}

const PhotoInfo *ShootModel::find(const Photo &photo) const
{
    const auto found = m_infos.find(photo);
    return found == m_infos.end() ? nullptr : &found->second;
}

QModelIndex ShootModel::indexOf(const Photo &photo) const
{
    return index(int(std::ranges::find(m_rows, find(photo)) - m_rows.begin()));
}

std::vector<Photo> ShootModel::copiesOf(const QString &path) const
{
    std::vector<Photo> copies;
    for (auto next = m_infos.lower_bound({path}); next != m_infos.end() && next->first.path == path; ++next)
        copies.push_back(next->first);
    return copies;
}

void ShootModel::setPhotos(const std::vector<Photo> &photos)
{
    keepOnly(photos);
    const auto isNew = [this](const Photo &photo) { return !m_infos.contains(photo); };
    for (auto first = photos.begin(); (first = std::find_if(first, photos.end(), isNew)) != photos.end();) {
        const auto end = std::find_if_not(first, photos.end(), isNew);
        const int row = int(first - photos.begin());
        beginInsertRows({}, row, row + int(end - first) - 1);
        std::vector<const PhotoInfo *> added;
        for (; first != end; ++first)
            added.push_back(&(m_infos[*first] = {.photo = *first}));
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
            m_infos.erase(m_infos.find(at(row).photo));
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + end);
        endRemoveRows();
        end = first;
    }
}

// In one signal, as each costs the filter model a pass over its rows.
void ShootModel::change(const std::vector<Photo> &photos, const std::function<void(PhotoInfo &)> &alter)
{
    int first = rowCount();
    int last = -1;
    for (const Photo &photo : photos)
        if (const int row = indexOf(photo).row(); row >= 0) {
            alter(m_infos.at(photo));
            first = std::min(first, row);
            last = std::max(last, row);
        }
    if (first <= last)
        emit dataChanged(index(first), index(last));
}

} // namespace calotype
