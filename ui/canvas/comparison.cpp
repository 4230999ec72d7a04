#include "ui/canvas/comparison.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/wiring.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"

#include <QAction>

namespace calotype {
namespace {

Edit beforeOf(const Edit &edit, const Source &source)
{
    Edit before = History::startFor(source).edit();
    for (const OperatorType &type : operatorTypes())
        if (type.stage == Stage::Geometry)
            before.set(edit.settingsFor({type.id}, source));
    // A negative is compared with its plain positive.
    if (edit.isActive({"negative"})) {
        Settings plain = *edit.find({"negative"});
        for (const QString &key : QStringList{"brightness", "contrast", "paper"})
            plain.values[key] = findOperatorType("negative")->parameter(key)->fallback;
        before.set(std::move(plain));
    }
    return before;
}

} // namespace

Comparison::Comparison(const AppContext &app, Canvas &canvas, const LiveView &after, QObject *parent)
    : QObject(parent), m_canvas(canvas), m_whole(app.actions[Command::Before]), m_split(app.actions[Command::Split]),
      m_before(app.engine, app.document, beforeOf)
{
    m_before.setPaused(true);
    follow(canvas, m_before, app.screen);
    connect(&m_before, &LiveView::previewReady, &canvas.before(), &FrameStack::setPreview);
    connect(&m_before, &LiveView::viewReady, &canvas.before(), &FrameStack::setView);
    keep(m_before, m_beforePreview);
    keep(after, m_afterPreview);
    connect(&app.document, &Document::photoChanged, this, [this] {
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
    // Any edit switches back to "after", so that its effect can be seen.
    const auto showAfter = [this] { m_whole->setChecked(false); };
    connect(&app.document, &Document::changed, this, showAfter);
    connect(&app.document, &Document::previewChanged, this, showAfter);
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
