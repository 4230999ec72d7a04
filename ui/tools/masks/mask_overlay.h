#pragma once

#include "pipeline/operators/local/probe.h"
#include "ui/canvas/canvas_tool.h"

#include <QImage>

namespace calotype {

// A mask in colour over the picture. It is rendered apart from the picture, so it is in no histogram, sidecar or
// export.
class MaskOverlay : public QObject {
    Q_OBJECT

public:
    explicit MaskOverlay(Engine &engine) : m_engine(engine) {}

    // Each key is a colour's name, as QColor takes it. The choice is remembered.
    static std::vector<Option> colours();
    static QString colour();
    void setColour(const QString &key);

    void show(const local::Probe::Subject &subject, const Region &view);
    void hide();
    void paint(QPainter &painter, const CanvasTool::View &view) const;

signals:
    void changed();

private:
    void tint();

    Engine &m_engine;
    std::unique_ptr<local::Probe> m_probe; // Made on first use.
    std::optional<std::tuple<Edit, QString, Region>> m_wanted;
    std::optional<Frame> m_frame;
    QImage m_tinted;
};

// A mask's frame as grey. It shares no pixels with it.
QImage coverageIn(const Frame &frame);

} // namespace calotype
