#pragma once

#include "pipeline/edit/parameter.h"
#include "pipeline/edit/settings.h"

#include <QWidget>

namespace calotype {

// The widget for one parameter. It shows what it is given, and reports what the user wants.
class Control : public QWidget {
    Q_OBJECT

public:
    struct State {
        Value value;
        Value standard;       // The photo's default.
        bool isActive = true; // Whether the operator is on.
        QString folder{};     // The photo's.
    };

    // Of the kind that suits the parameter, which must outlive it.
    static Control *create(const Parameter &parameter);

    virtual void present(const State &state) = 0;

signals:
    void edited(const calotype::Value &value, calotype::Gesture gesture);
};

} // namespace calotype
