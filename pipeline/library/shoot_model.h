#pragma once

#include "pipeline/library/photo_info.h"

#include <QAbstractListModel>

#include <map>

namespace calotype {

// Every photo of the open folder, in the order of their names. It touches no file.
class ShootModel : public QAbstractListModel {
    Q_OBJECT

public:
    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override;

    const PhotoInfo &at(int row) const { return *m_rows[row]; }
    const PhotoInfo *find(const Photo &photo) const; // Null if it is not there.
    QModelIndex indexOf(const Photo &photo) const;
    // The file's own photo and its virtual copies.
    std::vector<Photo> copiesOf(const QString &path) const;
    // Nothing if they differ in it, or there are none.
    template <typename Value>
    std::optional<Value> shared(const std::vector<Photo> &photos, Value Annotations::*field) const
    {
        std::optional<Value> value;
        for (const Photo &photo : photos) {
            const PhotoInfo *info = find(photo);
            if (!info || (value && *value != info->annotations.*field))
                return std::nullopt;
            value = info->annotations.*field;
        }
        return value;
    }

    // Photos that stay keep what is known of them, and must keep their order.
    void setPhotos(const std::vector<Photo> &photos);
    // Passes over those that are not there.
    void change(const std::vector<Photo> &photos, const std::function<void(PhotoInfo &)> &alter);

private:
    void keepOnly(const std::vector<Photo> &photos);

    std::map<Photo, PhotoInfo> m_infos;
    std::vector<const PhotoInfo *> m_rows;
};

} // namespace calotype
