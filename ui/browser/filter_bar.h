#pragma once

#include "pipeline/metadata/annotations.h"

#include <QFrame>

#include <map>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QToolButton;

namespace calotype {

class Actions;
class PhotoView;
class SearchBar;
class Shoot;

// Over the grid: which photos it shows, in what order, and how large.
class FilterBar : public QFrame {
    Q_OBJECT

public:
    FilterBar(const Actions &actions, Shoot &shoot, PhotoView &grid, SearchBar &more);

    void startSearch();

private:
    void addFilters(QHBoxLayout &row, PhotoView &grid);
    void addOrder(QHBoxLayout &row);
    void apply();
    void showFilter();

    Shoot &m_shoot;
    SearchBar &m_more;
    QLineEdit *m_text;
    QComboBox *m_stars;
    QComboBox *m_edits;
    std::map<ColourLabel, QToolButton *> m_labels;
    QToolButton *m_showsMore;
    QToolButton *m_clear;
};

} // namespace calotype
