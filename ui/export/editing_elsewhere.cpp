#include "ui/export/editing_elsewhere.h"

#include "pipeline/core/error.h"
#include "pipeline/export/external_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/library/photo_info.h"
#include "pipeline/library/selection.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/export/export_queue.h"
#include "ui/widgets/question.h"

#include <QAction>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QSettings>
#include <QStandardPaths>

namespace calotype {
namespace {

const QString commandKey = "editIn/command";

QStringList suggestions(const QString &first)
{
    QStringList commands{first};
    for (const QString &name : QStringList{"gimp", "krita", "darktable", "rawtherapee", "showfoto", "hugin"})
        if (!QStandardPaths::findExecutable(name).isEmpty())
            commands += name;
    commands.removeAll({});
    commands.removeDuplicates();
    return commands.isEmpty() ? QStringList{QString()} : commands;
}

} // namespace

EditingElsewhere::EditingElsewhere(const AppContext &app, ExportQueue &queue) : m_app(app), m_queue(queue)
{
    connect(app.actions[Command::EditIn], &QAction::triggered, this, [this] {
        // A slip after Select all would fill the folder with large files.
        constexpr int many = 10;
        m_app.finishTyping();
        const std::vector<Photo> photos = m_app.selection.photos();
        const int count = int(photos.size());
        if (count <= many ||
            confirmLoss(&m_app.window, tr("A large TIFF will be made for %n photo(s).", nullptr, count),
                        tr("Continue")))
            edit(photos);
    });
    connect(app.actions[Command::ChooseEditor], &QAction::triggered, this,
            [this] { choose({}, QSettings().value(commandKey).toString()); });
}

void EditingElsewhere::edit(const std::vector<Photo> &photos)
{
    const QString command = QSettings().value(commandKey).toString();
    std::optional<ExternalEditor> editor;
    if (const QString error = failureOf([&] { editor.emplace(command); }); !editor) {
        choose(photos, command, command.isEmpty() ? QString() : error);
        return;
    }
    QStringList ready;
    std::vector<Photo> toRender;
    for (const Photo &photo : photos) {
        if (isReady(photo))
            ready += photo.path;
        else
            toRender.push_back(photo);
    }
    const auto open = [this, ready, editor = *editor](const QStringList &written) {
        if (ready.size() + written.size() > 0)
            m_app.notices.post(NoticeBar::Topic::Exporting, failureOf([&] { editor.open(ready + written); }));
    };
    if (toRender.empty())
        open({});
    else
        m_queue.add(toRender, batchForEditing(), open);
}

// An earlier TIFF goes out as it is, with its layers, unless it has been edited here since.
bool EditingElsewhere::isReady(const Photo &photo) const
{
    if (photo.copy > 1 || sourceStemOf(photo.path).isEmpty())
        return false;
    const Document &document = m_app.document;
    return editHashOf(photo == document.photo() ? Record{document.history()} : editRecordOf(photo)) == 0;
}

void EditingElsewhere::choose(const std::vector<Photo> &photos, const QString &command, const QString &complaint)
{
    auto *dialog = new QInputDialog(&m_app.window);
    dialog->setObjectName("chooseEditor");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Edit in another program"));
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(suggestions(command));
    if (!command.isEmpty())
        dialog->setTextValue(command); // Also one that is not found, so that a slip can be mended.
    dialog->setLabelText(tr("The program's name or path, and any arguments") +
                         (complaint.isEmpty() ? QString() : "\n(" + complaint + ')'));
    if (auto *label = dialog->findChild<QLabel *>())
        label->setTextFormat(Qt::PlainText);
    if (auto *box = dialog->findChild<QComboBox *>())
        box->setAccessibleName(tr("Program"));
    // Queued, so that this dialog has gone before another comes.
    connect(
        dialog, &QInputDialog::textValueSelected, this,
        [this, photos](const QString &text) {
            if (const QString error = failureOf([&] { ExternalEditor{text}; }); !error.isEmpty()) {
                choose(photos, text, error);
                return;
            }
            QSettings().setValue(commandKey, text.trimmed());
            edit(photos);
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace calotype
