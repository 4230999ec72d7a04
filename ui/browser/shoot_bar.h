#pragma once

#include "pipeline/metadata/annotations.h"

#include <QFrame>

#include <map>

class QHBoxLayout;
class QToolButton;

namespace calotype {

class Actions;
class RatingCommands;
class PlainLabel;
class Shoot;

// At the foot of the window: the way between grid, editor and comparison, the selection's marks, and where it is.
class ShootBar : public QFrame {
    Q_OBJECT

public:
    ShootBar(const Actions &actions, Shoot &shoot, RatingCommands &ratings);

private:
    QHBoxLayout *marks(const Actions &actions, RatingCommands &ratings);
    void refresh();
    QString whereabouts() const;

    Shoot &m_shoot;
    std::map<int, QToolButton *> m_ratings;
    std::map<ColourLabel, QToolButton *> m_labels;
    PlainLabel *m_place;
};

} // namespace calotype
