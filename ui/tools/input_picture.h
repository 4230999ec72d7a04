#pragma once

#include "pipeline/operators/local/probe.h"
#include "ui/tools/panel_context.h"

#include <QTimer>

namespace calotype {

// The picture that one instance is given, at the preview's size. While it is wanted, it follows the document: it is
// rendered on another thread, once what comes before the instance has stopped changing.
class InputPicture : public QObject {
    Q_OBJECT

public:
    InputPicture(const PanelContext &context, Instance instance);

    void setWanted(bool wanted);
    // Working RGB in floats. It is null at first, and lags behind a change of the edit.
    const Bitmap &pixels() const { return m_pixels; }
    // Around a point in fractions of the picture. Nothing while it lags, outside it, or where it is transparent.
    std::optional<Vector3> colourAt(QPointF point) const;

signals:
    void rendered(); // The pixels are others.
    void changed();  // After that, or when they begin to lag.

private:
    // The source's id, and what of the edit comes before the instance.
    using Cause = std::pair<Hash, Edit>;

    void follow();
    void request();
    void receive(const Bitmap &pixels);

    PanelContext m_context;
    Instance m_instance;
    bool m_isWanted = false;
    std::optional<Cause> m_wanted;
    std::optional<Cause> m_asked; // One at a time, so that it is known what an answer is of.
    std::optional<Cause> m_shown;
    Bitmap m_pixels;
    QTimer m_pause;
    std::unique_ptr<local::Probe> m_probe; // Made on first use.
};

} // namespace calotype
