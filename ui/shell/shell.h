#pragma once

#include <QObject>

namespace calotype {

struct Studio;

// What belongs to the program instead of a photo. It is made when the window is complete, and goes before it does.
class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(const Studio &studio);
};

} // namespace calotype
