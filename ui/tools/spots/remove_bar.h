#pragma once

#include "ui/tools/spots/spot_tool.h"

#include <QFrame>

class QBoxLayout;

namespace calotype {

// Carries out the commands that remove things, and shows the tool's settings while it is on or at work.
class RemoveBar : public QFrame {
    Q_OBJECT

public:
    explicit RemoveBar(const PanelContext &context);

    const RetouchQueue &queue() { return m_tool.queue(); }

private:
    QBoxLayout *makeSettings();
    QBoxLayout *makeButtons(const Actions &actions);
    void connectCommands(const Actions &actions);

    SpotTool m_tool;
};

} // namespace calotype
