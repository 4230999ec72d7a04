#include "ui/editor/edit_page.h"

#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/comparison.h"
#include "ui/canvas/navigator.h"
#include "ui/canvas/wiring.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/context/screen_colour.h"
#include "ui/editor/history_panel.h"
#include "ui/editor/lightroom_offer.h"
#include "ui/editor/operator_list.h"
#include "ui/editor/preset_panel.h"
#include "ui/editor/proof_bar.h"
#include "ui/editor/scopes.h"
#include "ui/editor/selection_commands.h"
#include "ui/editor/settings_commands.h"
#include "ui/editor/snapshot_panel.h"
#include "ui/editor/tools_column.h"
#include "ui/tools/spots/retouch_queue.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace calotype {
namespace {

void connectAids(const Actions &actions, const ProofBar &bar, LiveView &liveView)
{
    QAction *gamut = actions[Command::GamutWarning];
    QAction *clipping = actions[Command::Clipping];
    QAction *hdr = actions[Command::ShowHdr];
    clipping->setCheckable(true);
    hdr->setCheckable(true);
    const auto apply = [&bar, &liveView, gamut, clipping, hdr] {
        liveView.setAids({bar.proof(), gamut->isChecked(), clipping->isChecked(), hdr->isChecked()});
    };
    QObject::connect(&bar, &ProofBar::changed, &liveView, apply);
    for (const QAction *action : {gamut, clipping, hdr})
        QObject::connect(action, &QAction::toggled, &liveView, apply);
}

void reportProblems(const ScreenColour &screen, NoticeBar &notices)
{
    const auto report = [&] { notices.post(NoticeBar::Topic::Screen, screen.problem()); };
    QObject::connect(&screen, &ScreenColour::changed, &notices, report);
    report();
}

} // namespace

ViewBar::ViewBar(Canvas &canvas, const Actions &actions)
{
    setObjectName("viewBar");
    auto *size = new PlainLabel({}, "quiet");
    auto *zoom = new PlainLabel;
    zoom->setObjectName("zoom");
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setFixedWidth(fontMetrics().horizontalAdvance("00000 %"));

    actions[Command::ActualSize]->setIconText(tr("1:1")); // Or it would look like a second read-out.

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 3, 10, 3);
    row->setSpacing(2);
    const auto add = [&](Command command, const QString &name = {}) {
        QToolButton *button = actionButton(actions[command]);
        button->setObjectName(name);
        row->addWidget(button);
    };
    QSizePolicy policy = size->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    size->setSizePolicy(policy);
    row->addWidget(size, 1);
    add(Command::Before, "before");
    add(Command::Split);
    add(Command::Clipping, "clipping");
    actions[Command::ShowHdr]->setIconText(tr("HDR"));
    add(Command::ShowHdr, "hdr");
    add(Command::SoftProof, "proof");
    row->addSpacing(12);
    add(Command::Fit);
    add(Command::ActualSize);
    add(Command::ZoomOut);
    row->addWidget(zoom);
    add(Command::ZoomIn);
    row->addSpacing(12);
    add(Command::FullScreen, "fullScreen");

    connectZoom(actions, canvas, [&canvas]() -> Canvas & { return canvas; });
    // While cropping, the canvas has all of the tilted picture, and the panel gives the crop's size.
    connect(actions[Command::Crop], &QAction::toggled, size,
            [size](bool isCropping) { size->setVisible(!isCropping); });
    connect(&canvas, &Canvas::viewChanged, this, [&canvas, size, zoom] {
        if (canvas.awaitsPhoto())
            return;
        const Viewport &viewport = canvas.viewport();
        size->setText(tr("%1 × %2").arg(viewport.picture().width()).arg(viewport.picture().height()));
        zoom->setText(tr("%1%").arg(qRound(100 * viewport.scale())));
    });
}

HistoryColumn::HistoryColumn(const AppContext &app, QWidget *parent) : QWidget(parent)
{
    new SettingsCommands(app, this);
    new SelectionCommands(app, this);
    new LightroomOffer(app, this);

    auto *presets = new PresetPanel(app);
    auto *history = new HistoryPanel(app.document, app.undoStack, app.actions);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(presets);
    column->addWidget(new SnapshotPanel(app));
    column->addWidget(history);
    column->addStretch();

    const auto shareHeight = [column, presets, history] {
        column->setStretchFactor(presets, presets->isUnfolded() ? 3 : 0);
        column->setStretchFactor(history, history->isUnfolded() ? 2 : 0);
    };
    connect(presets, &Section::foldChanged, this, shareHeight);
    connect(history, &Section::foldChanged, this, shareHeight);
    shareHeight();
}

EditPage::EditPage(const AppContext &app, LiveView &liveView) : m_canvas(new Canvas)
{
    const Actions &actions = app.actions;
    const PanelContext context{app.document, app.engine, *m_canvas, actions};
    auto *scopes = new Scopes(*m_canvas);
    auto *proofBar = new ProofBar(actions);
    QWidget *left = addColumn({new Navigator(*m_canvas), new HistoryColumn(app)});
    m_tools = new ToolsColumn(context);
    // Queued, as the document is in the middle of changing its photo.
    connect(
        &m_tools->retouchQueue(), &RetouchQueue::left, this,
        [&batchEditor = app.batchEditor](const Photo &photo, const Recipe &rest) { batchEditor.apply(rest, {photo}); },
        Qt::QueuedConnection);
    connect(&app.batchEditor, &BatchEditor::waitingWorkWanted, this, [this] {
        m_tools->retouchQueue().handOver();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    });
    addColumn({new InStepBar(app), m_canvas, proofBar, new ViewBar(*m_canvas, actions)});
    QWidget *right = addColumn({scopes, m_tools});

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
    connect(actions[Command::ShowHdr], &QAction::toggled, scopes, &Scopes::setHdr);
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
    if (cancels && m_canvas->hasTool()) {
        m_canvas->setFocus(); // The control that has it may go with the tool.
        m_canvas->setTool(nullptr);
    } else if (cancels && m_tools->tools().isSearching()) {
        m_tools->tools().endSearch();
    } else if (cancels && mode != m_modes.end()) {
        (*mode)->trigger();
    } else {
        QSplitter::keyPressEvent(event);
    }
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
