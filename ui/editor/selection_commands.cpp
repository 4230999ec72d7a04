#include "ui/editor/selection_commands.h"

#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/library/same_change.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"
#include "ui/context/actions.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/settings_commands.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace calotype {

SelectionCommands::SelectionCommands(const AppContext &app, QObject *parent) : QObject(parent), m_app(app)
{
    const auto on = [this](Command command, const std::function<void()> &act) {
        connect(m_app.actions[command], &QAction::triggered, this, act);
    };
    on(Command::TurnLeft, [this] { turn(Turn::Left); });
    on(Command::TurnRight, [this] { turn(Turn::Right); });
    on(Command::FlipHorizontally, [this] { turn(Turn::FlipHorizontally); });
    on(Command::FlipVertically, [this] { turn(Turn::FlipVertically); });
    on(Command::AutoLight, [this] { applyTo(m_app, Recipe::autoLight(), targets()); });
    on(Command::MatchExposure, [this] { matchExposure(); });
    connect(&app.selection, &Selection::changed, this,
            [this] { m_app.actions[Command::MatchExposure]->setEnabled(m_app.selection.photos().size() > 1); });
}

std::vector<Photo> SelectionCommands::targets() const
{
    if (m_app.undoStack.isPhotoShown() && !m_app.actions[Command::KeepInStep]->isChecked())
        return {m_app.document.photo()};
    return m_app.selection.photos();
}

void SelectionCommands::turn(Turn turn) const
{
    Document &document = m_app.document;
    if (const std::vector<Photo> photos = targets();
        m_app.undoStack.isPhotoShown() && photos == std::vector{document.photo()})
        document.changeEdit({"crop"}, {}, Gesture::Begins,
                            [&](Edit &edit) { applyTurn(turn, edit, *document.source()); });
    else
        applyTo(m_app, Recipe::turn(turn), photos);
}

void SelectionCommands::matchExposure()
{
    m_app.finishTyping();
    std::vector<Photo> others = m_app.selection.photos();
    const Photo current = m_app.selection.current();
    const Photo model = std::ranges::count(others, current) > 0 ? current : others.front();
    std::erase(others, model);
    // It waits for any change that is on its way to that photo.
    m_app.sidecars.capture(model, [self = QPointer(this), model, others](const Record &record, const QString &error) {
        if (!self)
            return;
        const AppContext &app = self->m_app;
        app.notices.post(NoticeBar::Topic::Settings, error);
        if (!error.isEmpty())
            return;
        app.announce(tr("Matching the exposure of %1").arg(model.name()));
        std::vector<Photo> photos = others;
        photos.push_back(model); // Or Undo would not be offered while it is the one that is shown.
        app.batchEditor.apply(Recipe::matchExposure(model.path, record.history), others, photos);
    });
}

InStepBar::InStepBar(const AppContext &app) : m_app(app), m_text(new PlainLabel)
{
    setObjectName("inStepBar");
    QAction *action = app.actions[Command::KeepInStep];
    action->setCheckable(true);
    auto *stop = new QPushButton(tr("Stop"));
    stop->setFocusPolicy(Qt::TabFocus);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 3, 10, 3);
    row->addWidget(m_text, 1);
    row->addWidget(stop);

    const auto switchOff = [action] { action->setChecked(false); };
    connect(stop, &QPushButton::clicked, this, switchOff);
    connect(&app.selection, &Selection::folderChanged, this, switchOff);
    connect(action, &QAction::toggled, this, &InStepBar::refresh);
    connect(&app.selection, &Selection::changed, this, &InStepBar::refresh);
    connect(&app.document, &Document::photoChanged, this, &InStepBar::refresh);
    connect(&app.document, &Document::stepped, this, &InStepBar::send);
    refresh();
}

std::vector<Photo> InStepBar::others() const
{
    std::vector<Photo> photos = m_app.selection.photos();
    return std::erase(photos, m_app.document.photo()) > 0 ? photos : std::vector<Photo>();
}

void InStepBar::refresh()
{
    const bool isOn = m_app.actions[Command::KeepInStep]->isChecked();
    const int count = isOn ? int(others().size()) : 0;
    m_text->setText(count > 0 ? tr("In step: each change also goes to %n other photo(s)", nullptr, count)
                              : tr("In step: select more photos, and each change goes to them too"));
    setVisible(isOn);
    m_gesture = -1;
}

void InStepBar::send(const History &before, int gesture)
{
    if (!m_app.actions[Command::KeepInStep]->isChecked())
        return;
    const std::vector<Photo> photos = others();
    if (photos.empty())
        return;
    const Document &document = m_app.document;
    const std::optional<Recipe::Result> change = sameChange(before, document.history(), *document.source());
    const bool continues = gesture == m_gesture;
    if (!change && !continues)
        return;
    m_gesture = gesture;
    m_app.batchEditor.follow(Recipe::inStep(change), photos, before, continues ? Gesture::Continues : Gesture::Begins);
}

} // namespace calotype
