#include "ui/editor/edit_page.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/comparison.h"
#include "ui/canvas/navigator.h"
#include "ui/canvas/wiring.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/context/screen_colour.h"
#include "ui/editor/history_column.h"
#include "ui/editor/operator_list.h"
#include "ui/editor/proof_bar.h"
#include "ui/editor/scopes.h"
#include "ui/editor/view_bar.h"
#include "ui/tools/crop/crop_bar.h"

#include <QAction>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace calotype {
namespace {

void connectAids(const Actions &actions, const ProofBar &bar, LiveView &liveView)
{
    QAction *gamut = actions[Command::GamutWarning];
    QAction *clipping = actions[Command::Clipping];
    clipping->setCheckable(true);
    const auto apply = [&bar, &liveView, gamut, clipping] {
        liveView.setAids({bar.proof(), gamut->isChecked(), clipping->isChecked()});
    };
    QObject::connect(&bar, &ProofBar::changed, &liveView, apply);
    for (const QAction *action : {gamut, clipping})
        QObject::connect(action, &QAction::toggled, &liveView, apply);
}

void reportProblems(const ScreenColour &screen, NoticeBar &notices)
{
    const auto report = [&] { notices.post(NoticeBar::Topic::Screen, screen.problem()); };
    QObject::connect(&screen, &ScreenColour::changed, &notices, report);
    report();
}

} // namespace

EditPage::EditPage(const AppContext &app, LiveView &liveView) : m_canvas(new Canvas)
{
    const Actions &actions = app.actions;
    const PanelContext context{app.document, app.engine, *m_canvas, actions};
    auto *scopes = new Scopes(*m_canvas);
    auto *proofBar = new ProofBar(actions);
    QWidget *left = addColumn({new Navigator(*m_canvas), new HistoryColumn(app)});
    addColumn({m_canvas, new CropBar(context), proofBar, new ViewBar(*m_canvas, actions)});
    QWidget *right = addColumn({scopes, new OperatorList(context)});

    const int line = fontMetrics().height();
    left->setMinimumWidth(10 * line);
    right->setMinimumWidth(17 * line);
    setObjectName("editor");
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

    wire(*m_canvas, liveView, app.screen);
    reportProblems(app.screen, app.notices);
    connect(&app.document, &Document::photoChanged, m_canvas, [this] { m_canvas->setTool(nullptr); });

    auto *comparison = new Comparison(app, *m_canvas, liveView, this);
    connect(comparison, &Comparison::measured, scopes, &Scopes::measure);
    connectAids(actions, *proofBar, liveView);
    connectAids(actions, *proofBar, comparison->before());

    m_modes = {actions[Command::Before], actions[Command::Split]};
}

void EditPage::showPlaceholder(const QImage &srgb)
{
    m_canvas->showPlaceholder(srgb);
}

// Not a shortcut, which would take Escape away from a value that is being typed.
void EditPage::keyPressEvent(QKeyEvent *event)
{
    const bool cancels = event->matches(QKeySequence::Cancel);
    const auto mode = std::ranges::find_if(m_modes, &QAction::isChecked);
    if (cancels && m_canvas->hasTool())
        m_canvas->setTool(nullptr);
    else if (cancels && mode != m_modes.end())
        (*mode)->trigger();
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
