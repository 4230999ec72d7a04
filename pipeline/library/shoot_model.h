#pragma once

#include "pipeline/library/photo_info.h"

#include <QCollator>

#include <map>
#include <memory>
#include <unordered_map>

namespace calotype {

// Every photo of the open folders, folder by folder in the order of their names. It touches no file.
class ShootModel {
public:
    struct Row {
        Row *partner = nullptr; // The other half of a pair.
        bool isRaw = false;     // Known only for a half of a pair.
        int place = -1;         // PhotoFilterModel's: its row there, or that of what stands for it.
        std::string words{};    // As wordsOf() gives them.
        PhotoInfo info{};       // Last, so that a pass over the rows finds the rest in one line of the cache.
    };
    using RowPointer = std::shared_ptr<Row>;
    struct Folder {
        QString place; // Below the scope's root.
        std::vector<RowPointer> rows;
        std::vector<RowPointer> virtualCopies; // Among them.
    };
    // Puts IMG_9 before IMG_10, and a folder before those inside it.
    class NaturalOrder {
    public:
        NaturalOrder() { m_collator.setNumericMode(true); }
        bool operator()(const QString &first, const QString &second) const;

    private:
        QCollator m_collator{QLocale(QLocale::English)};
    };

    int rowCount() const { return int(m_rows.size()); }
    const std::map<QString, Folder, NaturalOrder> &folders() const { return m_folders; }
    const Row *rowOf(const Photo &photo) const; // Null if it is not there, as is the next.
    const PhotoInfo *find(const Photo &photo) const;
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
    // Each that `textsOf` gives for any photo, once and in order.
    QStringList distinct(const std::function<QStringList(const PhotoInfo &)> &textsOf) const;

    // Photos that stay keep what is known of them. Returns how many have gone.
    int setPhotos(const QString &folder, const QString &place, const std::vector<PhotoInfo> &photos);
    void clear();
    // Passes over one that is not there.
    void change(const Photo &photo, const std::function<void(PhotoInfo &)> &alter);

private:
    struct PhotoHash {
        std::size_t operator()(const Photo &photo) const { return qHash(photo.path, photo.copy); }
    };
    struct Entry {
        RowPointer row;
        const Folder *folder;
    };

    std::map<QString, Folder, NaturalOrder> m_folders;
    std::unordered_map<Photo, Entry, PhotoHash> m_rows;
};

} // namespace calotype
