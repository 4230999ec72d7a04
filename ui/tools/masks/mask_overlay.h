#pragma once

#include "pipeline/operators/local/probe.h"
#include "ui/canvas/canvas_tool.h"

namespace calotype {

// A mask in red over the picture. It is rendered apart from the picture, so it is in no histogram, sidecar or export.
class MaskOverlay : public QObject {
    Q_OBJECT

public:
    explicit MaskOverlay(Engine &engine) : m_engine(engine) {}

    void show(const local::Probe::Subject &subject, const Region &view);
    void hide();
    void paint(QPainter &painter, const CanvasTool::View &view) const;

signals:
    void changed();

private:
    Engine &m_engine;
    std::unique_ptr<local::Probe> m_probe; // Made on first use.
    std::optional<std::pair<Edit, Region>> m_wanted;
    std::optional<Frame> m_frame;
};

} // namespace calotype
