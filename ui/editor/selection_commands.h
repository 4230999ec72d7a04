#pragma once

#include "pipeline/library/turns.h"
#include "pipeline/sidecar/photo.h"
#include "ui/context/app_context.h"

#include <QFrame>

class QLabel;

namespace calotype {

class History;

// Carries out the turns, the flips, Auto light and Match exposure.
class SelectionCommands : public QObject {
    Q_OBJECT

public:
    SelectionCommands(const AppContext &app, QObject *parent);

private:
    // In the editor that is the open photo, unless the selection is kept in step.
    std::vector<Photo> targets() const;
    void turn(Turn turn) const;
    void matchExposure();

    AppContext m_app;
};

// Sends each change of the open photo to the others that are selected, and says so for as long as that is on.
class InStepBar : public QFrame {
    Q_OBJECT

public:
    explicit InStepBar(const AppContext &app);

private:
    // Empty unless the open photo is selected too.
    std::vector<Photo> others() const;
    void refresh();
    void send(const History &before, int gesture);

    AppContext m_app;
    QLabel *m_text;
    int m_gesture = -1; // The last that was sent.
};

} // namespace calotype
