#pragma once

#include <QFrame>

class QComboBox;
class QDateEdit;

namespace calotype {

class Shoot;

// Under the filter bar, when it is asked for: the date, camera, lens and type of the photos to show.
class SearchBar : public QFrame {
    Q_OBJECT

public:
    explicit SearchBar(Shoot &shoot);

    bool isFiltering() const;
    void clear();

signals:
    void saveWanted();

private:
    void chooseDates();
    void apply();
    void showFilter();

    Shoot &m_shoot;
    QComboBox *m_dates;
    QDateEdit *m_from;
    QDateEdit *m_to;
    QComboBox *m_camera;
    QComboBox *m_lens;
    QComboBox *m_type;
};

} // namespace calotype
