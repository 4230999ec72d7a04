#pragma once

#include <QWidget>

namespace calotype {

struct AppContext;

// The panels from which a whole look is chosen.
class LooksColumn : public QWidget {
    Q_OBJECT

public:
    explicit LooksColumn(const AppContext &app, QWidget *parent = nullptr);
};

} // namespace calotype
