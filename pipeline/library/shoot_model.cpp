#include "pipeline/library/shoot_model.h"

#include "pipeline/library/photo_filter.h"
#include "pipeline/sidecar/pairs.h"

#include <QSet>

namespace calotype {

bool ShootModel::NaturalOrder::operator()(const QString &first, const QString &second) const
{
    const auto same = std::ranges::mismatch(first, second).in1 - first.begin();
    const qsizetype start = same == 0 ? 0 : first.lastIndexOf('/', same - 1) + 1;
    const auto nameIn = [start](const QString &path) {
        const QStringView rest = QStringView(path).mid(start);
        return rest.left(rest.indexOf('/'));
    };
    if (nameIn(first) == nameIn(second))
        return first.size() < second.size();
    const int order = m_collator.compare(nameIn(first), nameIn(second));
    return order == 0 ? nameIn(first) < nameIn(second) : order < 0;
}

const ShootModel::Row *ShootModel::rowOf(const Photo &photo) const
{
    const auto found = m_rows.find(photo);
    return found == m_rows.end() ? nullptr : found->second.row.get();
}

const PhotoInfo *ShootModel::find(const Photo &photo) const
{
    const Row *row = rowOf(photo);
    return row ? &row->info : nullptr;
}

std::vector<Photo> ShootModel::copiesOf(const QString &path) const
{
    const auto found = m_rows.find({path});
    if (found == m_rows.end())
        return {};
    std::vector<Photo> copies{{path}};
    for (const RowPointer &copy : found->second.folder->virtualCopies)
        if (copy->info.photo.path == path)
            copies.push_back(copy->info.photo);
    return copies;
}

QStringList ShootModel::distinct(const std::function<QStringList(const PhotoInfo &)> &textsOf) const
{
    QSet<QString> all;
    for (const auto &[path, folder] : m_folders)
        for (const RowPointer &row : folder.rows)
            for (const QString &text : textsOf(row->info))
                all += text;
    all.remove({});
    QStringList texts = all.values();
    std::ranges::sort(texts, NaturalOrder());
    return texts;
}

int ShootModel::setPhotos(const QString &folder, const QString &place, const std::vector<PhotoInfo> &photos)
{
    Folder &held = m_folders[folder];
    held.place = place;
    const auto isSame = [](const RowPointer &row, const PhotoInfo &info) { return row->info.photo == info.photo; };
    if (!photos.empty() && std::ranges::equal(held.rows, photos, isSame))
        return 0;
    const std::vector<RowPointer> before = std::exchange(held.rows, {});
    held.virtualCopies.clear();
    std::vector<Photo> names;
    for (const PhotoInfo &info : photos) {
        RowPointer &row = m_rows.try_emplace(info.photo, Entry{nullptr, &held}).first->second.row;
        if (!row)
            row = std::make_shared<Row>(Row{.words = wordsOf(info, place), .info = info});
        held.rows.push_back(row);
        if (info.photo.copy > 1)
            held.virtualCopies.push_back(row);
        names.push_back(info.photo);
    }

    QSet<const Row *> staying;
    if (!before.empty())
        for (const RowPointer &row : held.rows)
            staying += row.get();
    int gone = 0;
    for (const RowPointer &row : before) {
        row->partner = nullptr;
        if (!staying.contains(row.get()))
            gone += int(m_rows.erase(row->info.photo));
    }
    const QHash<QString, QString> pairs = pairsAmong(names);
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
        Row &row = *m_rows.at({pair.key()}).row;
        row.partner = m_rows.at({pair.value()}).row.get();
        row.isRaw = isRawName(pair.key());
    }
    if (photos.empty())
        m_folders.erase(folder);
    return gone;
}

void ShootModel::clear()
{
    for (const auto &[photo, entry] : m_rows)
        entry.row->partner = nullptr;
    m_rows.clear();
    m_folders.clear();
}

void ShootModel::change(const Photo &photo, const std::function<void(PhotoInfo &)> &alter)
{
    const auto found = m_rows.find(photo);
    if (found == m_rows.end())
        return;
    Row &row = *found->second.row;
    alter(row.info);
    row.info.followTimeTaken();
    row.words = wordsOf(row.info, found->second.folder->place);
}

} // namespace calotype
