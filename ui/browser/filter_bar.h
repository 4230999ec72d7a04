#pragma once

#include "pipeline/metadata/annotations.h"

#include <QFrame>

#include <map>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QToolButton;

namespace calotype {

class PhotoView;
class Shoot;

// Over the grid: which photos it shows, in what order, and how large.
class FilterBar : public QFrame {
    Q_OBJECT

public:
    FilterBar(Shoot &shoot, PhotoView &grid);

private:
    void addFilters(QHBoxLayout &row, PhotoView &grid);
    void addOrder(QHBoxLayout &row);
    void apply();
    void showFilter();

    Shoot &m_shoot;
    QLineEdit *m_text;
    QComboBox *m_stars;
    QComboBox *m_edits;
    std::map<ColourLabel, QToolButton *> m_labels;
    QToolButton *m_clear;
};

} // namespace calotype
