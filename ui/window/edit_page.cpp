#include "ui/window/edit_page.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/live_view.h"
#include "ui/crop/crop_bar.h"
#include "ui/document/document.h"
#include "ui/looks/looks_column.h"
#include "ui/panels/histogram_view.h"
#include "ui/panels/operator_list.h"
#include "ui/window/actions.h"
#include "ui/window/studio.h"
#include "ui/window/view_bar.h"

#include <QAction>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace calotype {

EditPage::EditPage(const Studio &studio, LiveView &liveView, QWidget *parent) : QSplitter(parent), m_canvas(new Canvas)
{
    Document &document = studio.document;
    const Actions &actions = studio.actions;
    auto *histogram = new HistogramView;
    QWidget *left = addColumn({new LooksColumn(studio)});
    const Workspace workspace{document, studio.engine, *m_canvas, actions};
    addColumn({m_canvas, new CropBar(workspace), new ViewBar(*m_canvas, actions)});
    QWidget *right = addColumn({histogram, new OperatorList(workspace)});

    const int line = fontMetrics().height();
    left->setMinimumWidth(10 * line);
    right->setMinimumWidth(17 * line);
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setStretchFactor(1, 1);
    setSizes({14 * line, 1, 24 * line});
    setFocusProxy(m_canvas);

    QAction *showPanels = actions[Command::ShowPanels];
    showPanels->setCheckable(true);
    showPanels->setChecked(true);
    for (QWidget *side : {left, right})
        connect(showPanels, &QAction::toggled, side, &QWidget::setVisible);

    connect(&liveView, &LiveView::pictureStarted, m_canvas, &Canvas::startPicture);
    connect(&liveView, &LiveView::viewReady, m_canvas, &Canvas::showView);
    connect(&liveView, &LiveView::previewReady, this, [this, histogram](const Frame &frame, const Histogram &counts) {
        m_canvas->showPreview(frame);
        histogram->setHistogram(counts);
    });
    connect(&document, &Document::photoChanged, histogram, [histogram] { histogram->setHistogram({}); });
    connect(&document, &Document::photoChanged, m_canvas, [this] { m_canvas->setTool(nullptr); });
    connect(m_canvas, &Canvas::toolChanged, &liveView, &LiveView::setTool);
    connect(m_canvas, &Canvas::viewChanged, &liveView,
            [this, &liveView] { liveView.setView(m_canvas->viewport().region()); });
}

// Not a shortcut, which would take Escape away from a value that is being typed.
void EditPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        m_canvas->setTool(nullptr);
    else
        QSplitter::keyPressEvent(event);
}

QWidget *EditPage::addColumn(std::initializer_list<QWidget *> parts)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *part : parts)
        layout->addWidget(part);
    addWidget(column);
    return column;
}

} // namespace calotype
