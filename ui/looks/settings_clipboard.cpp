#include "ui/looks/settings_clipboard.h"

#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/document/sidecar_store.h"
#include "ui/failure.h"
#include "ui/looks/choice_dialog.h"
#include "ui/looks/restyler.h"
#include "ui/window/actions.h"
#include "ui/window/notice_bar.h"

#include <QAction>
#include <QFileInfo>

namespace calotype {

SettingsClipboard::SettingsClipboard(const Studio &studio, Restyler &restyler, QObject *parent)
    : QObject(parent), m_studio(studio)
{
    const auto on = [this](Command command, const std::function<void()> &act) {
        connect(m_studio.actions[command], &QAction::triggered, this, act);
    };
    on(Command::CopySettings, [this] { copy(false); });
    on(Command::CopyChosenSettings, [this] { copy(true); });
    on(Command::ResetEdit, [&restyler] { restyler.apply(Recipe::reset()); });
    on(Command::PasteSettings, [this, &restyler] {
        if (m_copied)
            restyler.apply(Recipe::paste(*m_copied));
    });
    connect(&studio.selection, &Selection::changed, this, &SettingsClipboard::enablePaste);
    enablePaste();
}

void SettingsClipboard::copy(bool asks)
{
    m_studio.finishTyping();
    const Document &document = m_studio.document;
    const std::vector<Photo> &photos = m_studio.selection.photos();
    if (std::ranges::count(photos, document.photo()) > 0) {
        copyFrom({document.source(), document.history()}, asks);
    } else if (!photos.empty()) {
        // Until the record is here, Paste must not use what was copied before.
        ++m_awaited;
        enablePaste();
        m_studio.sidecars.load(photos.front(), [this, asks, path = photos.front().path](const Record &record) {
            // An unedited photo has only defaults to give, so it need not be read.
            const auto work = [&] { copyFrom(Outline::of(path, record.history.value_or(History())), asks); };
            m_studio.notices.post(NoticeBar::Topic::Looks, failureOf(work));
            --m_awaited;
            enablePaste();
        });
    }
}

void SettingsClipboard::copyFrom(const Outline &outline, bool asks)
{
    auto *dialog = new ChoiceDialog(ChoiceDialog::Purpose::Copy, outline.history, outline.source, &m_studio.window);
    connect(dialog, &ChoiceDialog::chosen, this, [this, path = outline.source->path](const Preset &settings) {
        m_copied = settings;
        enablePaste();
        m_studio.announce(tr("Copied the settings of %1").arg(QFileInfo(path).fileName()));
    });
    if (asks)
        dialog->open();
    else
        dialog->accept();
}

void SettingsClipboard::enablePaste() const
{
    m_studio.actions[Command::PasteSettings]->setEnabled(m_copied && m_awaited == 0 &&
                                                         !m_studio.selection.photos().empty());
}

} // namespace calotype
