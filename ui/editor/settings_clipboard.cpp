#include "ui/editor/settings_clipboard.h"

#include "pipeline/core/error.h"
#include "pipeline/library/document.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/sidecar_store.h"
#include "ui/context/actions.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/batch_editor.h"
#include "ui/editor/choice_dialog.h"

#include <QAction>
#include <QFileInfo>

namespace calotype {

SettingsClipboard::SettingsClipboard(const AppContext &app, BatchEditor &batchEditor, QObject *parent)
    : QObject(parent), m_app(app)
{
    const auto on = [this](Command command, const std::function<void()> &act) {
        connect(m_app.actions[command], &QAction::triggered, this, act);
    };
    on(Command::CopySettings, [this] { copy(false); });
    on(Command::CopyChosenSettings, [this] { copy(true); });
    on(Command::ResetEdit, [&batchEditor] { batchEditor.apply(Recipe::reset()); });
    on(Command::PasteSettings, [this, &batchEditor] {
        if (m_copied)
            batchEditor.apply(Recipe::paste(*m_copied));
    });
    connect(&app.selection, &Selection::changed, this, &SettingsClipboard::enablePaste);
    enablePaste();
}

void SettingsClipboard::copy(bool asks)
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
            // An unedited photo has only defaults to give, so it need not be read.
            const auto work = [&] { copyFrom(PhotoEdit::of(path, record.history.value_or(History())), asks); };
            m_app.notices.post(NoticeBar::Topic::Looks, failureOf(work));
            --m_awaited;
            enablePaste();
        });
    }
}

void SettingsClipboard::copyFrom(const PhotoEdit &edit, bool asks)
{
    auto *dialog = new ChoiceDialog(ChoiceDialog::Purpose::Copy, edit.history, edit.source, &m_app.window);
    connect(dialog, &ChoiceDialog::chosen, this, [this, path = edit.source.path](const Preset &settings) {
        m_copied = settings;
        enablePaste();
        m_app.announce(tr("Copied the settings of %1").arg(QFileInfo(path).fileName()));
    });
    if (asks)
        dialog->open();
    else
        dialog->accept();
}

void SettingsClipboard::enablePaste() const
{
    m_app.actions[Command::PasteSettings]->setEnabled(m_copied && m_awaited == 0 && !m_app.selection.photos().empty());
}

} // namespace calotype
