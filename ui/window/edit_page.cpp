#include "ui/window/edit_page.h"

#include "ui/canvas/canvas.h"
#include "ui/crop/crop_bar.h"
#include "ui/document/document.h"
#include "ui/looks/looks_column.h"
#include "ui/panels/operator_list.h"
#include "ui/view/comparison.h"
#include "ui/view/navigator.h"
#include "ui/view/proof_bar.h"
#include "ui/view/scopes.h"
#include "ui/view/screen_colour.h"
#include "ui/view/wiring.h"
#include "ui/window/actions.h"
#include "ui/window/notice_bar.h"
#include "ui/window/studio.h"
#include "ui/window/view_bar.h"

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

EditPage::EditPage(const Studio &studio, LiveView &liveView) : m_canvas(new Canvas)
{
    const Actions &actions = studio.actions;
    const Workspace workspace{studio.document, studio.engine, *m_canvas, actions};
    auto *scopes = new Scopes(*m_canvas);
    auto *proofBar = new ProofBar(actions);
    QWidget *left = addColumn({new Navigator(*m_canvas), new LooksColumn(studio)});
    addColumn({m_canvas, new CropBar(workspace), proofBar, new ViewBar(*m_canvas, actions)});
    QWidget *right = addColumn({scopes, new OperatorList(workspace)});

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

    wire(*m_canvas, liveView, studio.screen);
    reportProblems(studio.screen, studio.notices);
    connect(&studio.document, &Document::photoChanged, m_canvas, [this] { m_canvas->setTool(nullptr); });

    auto *comparison = new Comparison(studio, *m_canvas, liveView, this);
    connect(comparison, &Comparison::measured, scopes, &Scopes::measure);
    connectAids(actions, *proofBar, liveView);
    connectAids(actions, *proofBar, comparison->before());

    m_modes = {actions[Command::Before], actions[Command::Split]};
}

void EditPage::showStandIn(const QImage &srgb)
{
    m_canvas->showStandIn(srgb);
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
