#include "ui/view/comparison.h"

#include "ui/canvas/canvas.h"
#include "ui/document/document.h"
#include "ui/view/wiring.h"
#include "ui/window/actions.h"
#include "ui/window/studio.h"

#include <QAction>

namespace calotype {
namespace {

Edit beforeOf(const Edit &edit, const Source &source)
{
    Edit before = History::startFor(source).edit();
    for (const QString &moves : QStringList{"lens", "crop"})
        before.set(edit.settingsFor({moves}, source));
    return before;
}

} // namespace

Comparison::Comparison(const Studio &studio, Canvas &canvas, const LiveView &after, QObject *parent)
    : QObject(parent), m_canvas(canvas), m_whole(studio.actions[Command::Before]),
      m_split(studio.actions[Command::Split]), m_before(studio.engine, studio.document, beforeOf)
{
    m_before.setPaused(true);
    follow(canvas, m_before, studio.screen);
    connect(&m_before, &LiveView::previewReady, &canvas.before(), &FrameStack::setPreview);
    connect(&m_before, &LiveView::viewReady, &canvas.before(), &FrameStack::setView);
    keep(m_before, m_beforePreview);
    keep(after, m_afterPreview);
    connect(&studio.document, &Document::photoChanged, this, [this] {
        m_beforePreview = m_afterPreview = {};
        measure();
    });

    for (QAction *action : {m_whole, m_split}) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, action](bool on) {
            if (on)
                (action == m_whole ? m_split : m_whole)->setChecked(false);
            show();
        });
    }
    // Or the user would edit and see nothing happen.
    const auto showAfter = [this] { m_whole->setChecked(false); };
    connect(&studio.document, &Document::changed, this, showAfter);
    connect(&studio.document, &Document::previewChanged, this, showAfter);
    connect(&canvas, &Canvas::toolChanged, this, showAfter);
}

void Comparison::keep(const LiveView &liveView, Preview &preview)
{
    connect(&liveView, &LiveView::previewReady, this, [this, &preview](const Frame &frame, const Histogram &histogram) {
        preview = {frame, histogram};
        measure();
    });
}

void Comparison::measure()
{
    const Preview &shown = m_whole->isChecked() ? m_beforePreview : m_afterPreview;
    emit measured(shown.frame, shown.histogram);
}

void Comparison::show()
{
    using enum Canvas::Comparing;
    const Canvas::Comparing unsplit = m_whole->isChecked() ? Before : Off;
    const Canvas::Comparing comparing = m_split->isChecked() ? Split : unsplit;
    m_canvas.setComparing(comparing);
    m_before.setPaused(comparing == Off);
    measure();
}

} // namespace calotype
