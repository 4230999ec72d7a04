#pragma once

#include <QWidget>

namespace calotype {

struct Studio;

// The panels from which a whole look is chosen.
class LooksColumn : public QWidget {
    Q_OBJECT

public:
    explicit LooksColumn(const Studio &studio, QWidget *parent = nullptr);
};

} // namespace calotype
