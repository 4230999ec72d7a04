#pragma once

#include "pipeline/library/photo_filter.h"
#include "pipeline/library/shoot_model.h"

#include <QAbstractListModel>

namespace calotype {

enum class Order { Name, CaptureTime, Rating };

// The photos that are shown: filtered and sorted, with a pair as one and a closed stack as one.
//
// Nothing changes until the rows that arrange() works out are given to setRows(). That takes one pass over the photos,
// where QSortFilterProxyModel takes one for each run of rows that come or go.
class PhotoFilterModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Rules {
        PhotoFilter filter{};
        Order order = Order::Name;
        bool isReversed = false;
        bool showsJpegs = false; // Of pairs.
        bool stacks = false;
        std::set<Photo> opened{};  // A stack that has any of these is open.
        std::vector<Photo> kept{}; // These are shown, whatever the filter and their pair's other half.
    };
    struct Stack {
        std::vector<ShootModel::RowPointer> rows{};
        bool isOpen = false;
    };
    struct Row {
        ShootModel::RowPointer row;
        std::shared_ptr<const Stack> stack{};
    };
    struct Rows {
        std::vector<Row> rows{};
        int matches = 0; // Those in closed stacks too.
        int total = 0;   // With each pair as one.
    };

    explicit PhotoFilterModel(const ShootModel &all) : m_all(all) {}

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    const PhotoInfo &at(int row) const { return m_shown.rows[row].row->info; }
    const PhotoInfo *partnerAt(int row) const; // Null if it is not half of a pair.
    const Stack *stackAt(int row) const { return m_shown.rows[row].stack.get(); }
    // Its photo, or those of its closed stack.
    std::vector<Photo> photosAt(int row) const;
    // Or that of the other half of its pair, or of its closed stack. -1 if there is none.
    int rowOf(const Photo &photo) const;
    int matchCount() const { return m_shown.matches; }
    int totalCount() const { return m_shown.total; }

    Rules &rules() { return m_rules; }
    const Rules &rules() const { return m_rules; }
    const PhotoFilter &filter() const { return m_rules.filter; }
    Rows arrange() const;
    bool hasPhotosOf(const Rows &rows) const; // The same ones in the same places.
    // Persistent indexes follow their photos. Returns the new row of what was at `current`, or if that has gone, of the
    // next that stays, or else of the last before it.
    int setRows(Rows rows, int current);

private:
    const ShootModel &m_all;
    Rules m_rules;
    Rows m_shown;
};

} // namespace calotype
