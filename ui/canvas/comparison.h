#pragma once

#include "ui/canvas/live_view.h"

class QAction;

namespace calotype {

class Canvas;
struct AppContext;

// Before and after on a canvas, whole or split. Before is the default look with the present geometry, so that the two
// line up. It is rendered only while it is shown.
class Comparison : public QObject {
    Q_OBJECT

public:
    Comparison(const AppContext &app, Canvas &canvas, const LiveView &after, QObject *parent);

    LiveView &before() { return m_before; }

signals:
    // For scopes: the preview of the side that is shown whole, and of the edit in a split. It may be empty.
    void measured(const calotype::Frame &frame, const calotype::Histogram &histogram);

private:
    struct Preview {
        Frame frame;
        Histogram histogram{};
    };

    void keep(const LiveView &liveView, Preview &preview);
    void measure();
    void show();

    Canvas &m_canvas;
    QAction *m_whole;
    QAction *m_split;
    LiveView m_before;
    Preview m_beforePreview;
    Preview m_afterPreview;
};

} // namespace calotype
