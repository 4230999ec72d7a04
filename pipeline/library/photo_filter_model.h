#pragma once

#include "pipeline/library/photo_info.h"

#include <QSortFilterProxyModel>

#include <set>

namespace calotype {

class ShootModel;

// Which photos are shown. As it starts, all are.
struct PhotoFilter {
    enum class Stars { Any, NotRejected, Rejected, None, One, Two, Three, Four, Five }; // One and up: at least.
    enum class Edits { Any, Edited, Unedited };

    Stars stars = Stars::Any;
    std::set<ColourLabel> labels{}; // Any of them.
    Edits edits = Edits::Any;
    QString text{}; // Each word must be in the name, title, keywords, camera or lens.

    bool passes(const PhotoInfo &info) const;
    bool operator==(const PhotoFilter &) const = default;
};

enum class Order { Name, CaptureTime, Rating };

// A folder's photos, filtered and sorted.
class PhotoFilterModel : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit PhotoFilterModel(ShootModel &all);

    const PhotoInfo &at(int row) const;
    const PhotoFilter &filter() const { return m_filter; }
    void setFilter(const PhotoFilter &filter);
    void setOrder(Order order, bool isReversed);
    // These stay, though they may cease to pass the filter, until it changes.
    void keep(std::vector<Photo> photos);
    const std::vector<Photo> &kept() const { return m_kept; }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    void refilter();

    const ShootModel &m_all;
    PhotoFilter m_filter;
    Order m_order = Order::Name;
    bool m_isReversed = false;
    std::vector<Photo> m_kept;
};

} // namespace calotype
