#include "ui/editor/settings_commands.h"

#include "pipeline/core/error.h"
#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/sidecar/camera_presets.h"
#include "ui/context/actions.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/choice_dialog.h"

#include <QAction>
#include <QFileInfo>

namespace calotype {

void applyTo(const AppContext &app, const Recipe &recipe, const std::vector<Photo> &photos)
{
    app.finishTyping();
    app.notices.post(NoticeBar::Topic::Settings, {});
    app.batchEditor.apply(recipe, photos);
}

void applyToSelection(const AppContext &app, const Recipe &recipe)
{
    applyTo(app, recipe, app.selection.photos());
}

SettingsCommands::SettingsCommands(const AppContext &app, QObject *parent) : QObject(parent), m_app(app)
{
    const auto on = [this](Command command, const std::function<void()> &act) {
        connect(m_app.actions[command], &QAction::triggered, this, act);
    };
    on(Command::CopySettings, [this] { copy(false); });
    on(Command::CopyChosenSettings, [this] { copy(true); });
    on(Command::ResetEdit, [this] { applyToSelection(m_app, Recipe::reset()); });
    on(Command::PasteSettings, [this] {
        if (m_copied)
            applyToSelection(m_app, Recipe::paste(*m_copied));
    });
    connect(&app.batchEditor, &BatchEditor::progressed, this,
            [this](int done, int total) { m_app.announce(tr("Changing photos: %L1 of %L2").arg(done).arg(total)); });
    connect(&app.batchEditor, &BatchEditor::finished, this, &SettingsCommands::report);
    connect(&app.selection, &Selection::changed, this, &SettingsCommands::enablePaste);
    enablePaste();
}

void SettingsCommands::copy(bool asks)
{
    m_app.finishTyping();
    const Document &document = m_app.document;
    const std::vector<Photo> &photos = m_app.selection.photos();
    if (std::ranges::count(photos, document.photo()) > 0) {
        copyFrom({*document.source(), document.history()}, asks);
    } else if (!photos.empty()) {
        // Until the record is here, Paste must not use what was copied before.
        ++m_awaited;
        enablePaste();
        m_app.sidecars.load(photos.front(), [this, asks, path = photos.front().path](const Record &record) {
            // An unedited photo need not be decoded unless it has its camera's preset to give.
            const bool isBare = !record.history && camera_presets::versionFor(path) == 0;
            const auto work = [&] { copyFrom(PhotoEdit::of(path, isBare ? History() : record.history), asks); };
            m_app.notices.post(NoticeBar::Topic::Settings, failureOf(work));
            --m_awaited;
            enablePaste();
        });
    }
}

void SettingsCommands::copyFrom(const PhotoEdit &edit, bool asks)
{
    auto *dialog = new ChoiceDialog(ChoiceDialog::Purpose::Copy, edit.history, edit.source, &m_app.window);
    connect(dialog, &ChoiceDialog::chosen, this, [this, path = edit.source.path](const Preset &settings) {
        m_copied = settings;
        enablePaste();
        m_app.announce(tr("Copied the settings of %1").arg(QFileInfo(path).fileName()));
    });
    if (asks) {
        dialog->open();
    } else if (dialog->hasTicks()) {
        dialog->accept();
    } else {
        delete dialog;
        m_copied.reset();
        enablePaste();
        m_app.announce(tr("Nothing was copied: %1 has no change that is ticked for copying")
                           .arg(QFileInfo(edit.source.path).fileName()));
    }
}

void SettingsCommands::enablePaste() const
{
    m_app.actions[Command::PasteSettings]->setEnabled(m_copied && m_awaited == 0 && !m_app.selection.photos().empty());
}

void SettingsCommands::report(const std::vector<Photo> &photos, int changed, const QStringList &failures) const
{
    if (!failures.isEmpty())
        m_app.notices.post(
            NoticeBar::Topic::Settings,
            tr("%n photo(s) could not be changed. %1", nullptr, int(failures.size())).arg(failures.front()));
    if (changed == 0 && failures.isEmpty())
        m_app.announce(tr("Nothing had to be changed"));
    else if (photos != std::vector{m_app.document.photo()})
        m_app.announce(tr("%n photo(s) changed", nullptr, changed));
}

} // namespace calotype
