#include "ui/editor/preset_panel.h"

#include "pipeline/core/error.h"
#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/library/preset_import.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/user_presets.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/preset_catalogue.h"
#include "ui/context/actions.h"
#include "ui/context/notice_bar.h"
#include "ui/editor/choice_dialog.h"
#include "ui/editor/lightroom_offer.h"
#include "ui/editor/preset_icons.h"
#include "ui/editor/preview_list.h"
#include "ui/editor/settings_commands.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/question.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>

namespace calotype {

PresetPanel::PresetPanel(const AppContext &app)
    : Section("presets", tr("Presets")), m_app(app), m_list(new PreviewList(tr("Presets"))),
      m_icons(new PresetIcons(app, *m_list)),
      m_amount(new Slider({.label = tr("Amount"),
                           .tooltip = tr("How much of the preset that you have just applied"),
                           .range = {0, 200},
                           .unit = Unit::Percent,
                           .decimals = 0}))
{
    addButton("import-preset", app.actions[Command::ImportPresets]);
    addButton("add", app.actions[Command::SavePreset]);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_list, 1);
    column->addWidget(m_amount);
    m_amount->setObjectName("presetAmount");
    m_amount->hide();
    setContent(content);
    addCommands();
    addCameraCommand();

    connect(m_amount, &Slider::edited, this, [this](const Value &percent) { setAmount(std::get<double>(percent)); });
    connect(&app.batchEditor, &BatchEditor::revisingEnded, m_amount, &QWidget::hide);
    const auto enableMenu = [this] { m_app.actions.presetMenu()->setEnabled(!m_app.selection.photos().empty()); };
    connect(&app.selection, &Selection::changed, this, enableMenu);
    enableMenu();

    connect(m_list, &PreviewList::tried, this, &PresetPanel::preview);
    connect(m_list, &PreviewList::tryEnded, this, [this] { m_app.document.preview({}); });
    connect(m_list, &PreviewList::chosen, this, [this](int row) { apply(row, false); });
    connect(&app.document, &Document::changed, this, &PresetPanel::markPresetInForce);
    connect(app.actions[Command::SavePreset], &QAction::triggered, this, &PresetPanel::askToSave);
    connect(app.actions[Command::ImportPresets], &QAction::triggered, this, [this] {
        QFileDialog *dialog = fileDialog(tr("Import presets"));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        dialog->setNameFilter(tr("Calotype's and Lightroom's presets (*.xmp *.XMP *.lrtemplate)"));
        connect(dialog, &QFileDialog::filesSelected, this, &PresetPanel::import);
        dialog->open();
    });
    connect(app.actions[Command::ImportPresetFolder], &QAction::triggered, this, [this] {
        QFileDialog *dialog = fileDialog(tr("Import presets"));
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        connect(dialog, &QFileDialog::filesSelected, this, &PresetPanel::import);
        dialog->open();
    });
    fill();
}

void PresetPanel::addCommands()
{
    QAction *onTop = m_list->addCommand(tr("Apply on top of other presets"), Qt::SHIFT | Qt::Key_Return);
    QAction *write = m_list->addCommand(tr("Export…"));
    QAction *rename = m_list->addCommand(tr("Rename…"), Qt::Key_F2);
    QAction *remove = m_list->addCommand(tr("Delete"), Qt::Key_Delete);
    write->setObjectName("exportPreset");
    connect(onTop, &QAction::triggered, this, [this] { apply(m_list->currentRow(), true); });
    connect(write, &QAction::triggered, this, &PresetPanel::askToExport);
    connect(rename, &QAction::triggered, this, &PresetPanel::rename);
    connect(remove, &QAction::triggered, this, &PresetPanel::remove);
    connect(m_list, &PreviewList::currentRowChanged, this, [=, this](int index) {
        const Row row = index < 0 ? Row() : m_rows.at(index);
        for (QAction *command : {onTop, write})
            command->setEnabled(!row.name.isEmpty());
        for (QAction *command : {rename, remove})
            command->setEnabled(row.isUsers);
    });
}

// It names the open photo's camera, which is not looked up until the menu is.
void PresetPanel::addCameraCommand()
{
    QAction *command = m_list->addCommand({});
    command->setObjectName("cameraPreset");
    command->setCheckable(true);
    const auto camera = [this] { return camera_presets::Camera::of(m_app.document.photo().path); };
    connect(m_list, &PreviewList::aboutToShowMenu, this, [this, command, camera] {
        const camera_presets::Camera own = camera();
        const QString text = own.isRaw ? tr("Default for raws from %1") : tr("Default for finished pictures from %1");
        command->setText(plainCaption(text.arg(own.name)));
        command->setVisible(!own.name.isEmpty());
        command->setChecked(camera_presets::presetFor(own) == currentRow().name);
    });
    // Queued, or the notice would go with the last folder if the photo brings another.
    connect(
        &m_app.document, &Document::photoChanged, this,
        [this] {
            const Document &document = m_app.document;
            if (!document.isOpen() || !document.history().steps().empty())
                return;
            if (const QString failure = failureOf([&] { camera_presets::check(document.photo().path); });
                !failure.isEmpty())
                m_app.notices.post(NoticeBar::Topic::Settings, failure);
        },
        Qt::QueuedConnection);
    connect(command, &QAction::triggered, this, [this, camera](bool on) {
        attempt([&] {
            const QString name = on ? currentRow().name : QString();
            camera_presets::set(camera(), name);
            m_app.announce(name.isEmpty() ? tr("This camera has no default preset")
                                          : tr("This camera's photos that have no edit now start from “%1”")
                                                .arg(m_list->currentItem()->text()));
            followCameraPreset();
        });
    });
}

void PresetPanel::followCameraPreset()
{
    Document &document = m_app.document;
    if (document.isOpen())
        m_app.sidecars.load(document.photo(), [&document, photo = document.photo()](const Record &record) {
            if (!record.history && photo == document.photo())
                document.adopt(historyFor(record, *document.source()));
        });
}

// The grid's way to the presets.
void PresetPanel::fillMenu()
{
    QMenu *top = m_app.actions.presetMenu();
    qDeleteAll(top->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    top->clear();
    QMenu *menu = top;
    for (int row = 0; row < m_list->count(); ++row) {
        const QString text = plainCaption(m_list->item(row)->text());
        if (row > 0 && m_rows[row].name.isEmpty())
            menu = top->addMenu(text);
        else
            connect(menu->addAction(text), &QAction::triggered, this, [this, row] { apply(row, false); });
    }
}

void PresetPanel::fill(const QString &current)
{
    m_list->clear();
    m_rows = {{}};
    m_list->addRow(tr("None", "no preset"), tr("Takes off what presets have set, and keeps your own changes"));
    QString group;
    const auto add = [&](const QString &heading, const Row &row, const QString &label, const QString &tip) {
        if (std::exchange(group, heading) != heading) {
            m_rows.emplace_back();
            m_list->addHeading(heading);
        }
        m_rows.push_back(row);
        m_list->addRow(label, tip);
    };
    for (const QString &name : Preset::names())
        add(tr("Your presets"), {name, Preset::pathFor(name), true}, name, name);
    for (const BuiltInPreset &preset : builtInPresets())
        add(preset.group, {preset.name, preset.path()}, preset.label, preset.description);
    m_list->setCurrentRow(int(std::ranges::find(m_rows, current, &Row::name) - m_rows.begin()));
    markPresetInForce();
    fillMenu();
    PresetThumbnails::Recipes recipes;
    for (int row = 0; row < m_list->count(); ++row)
        if (row == 0 || !m_rows[row].name.isEmpty())
            recipes[row] = std::bind_front(recipeFor, m_rows[row]);
    m_icons->setRecipes(std::move(recipes));
    followCameraPreset();
}

void PresetPanel::markPresetInForce()
{
    const auto inForce = std::ranges::find(m_rows, presetIn(m_app.document.history()), &Row::name);
    for (int row = 1; row < m_list->count(); ++row)
        m_list->item(row)->setData(Qt::ForegroundRole,
                                   m_rows.begin() + row == inForce ? QVariant(QBrush(theme::accent)) : QVariant());
}

const PresetPanel::Row &PresetPanel::currentRow() const
{
    return m_rows.at(m_list->currentRow());
}

Recipe PresetPanel::recipeFor(const Row &row)
{
    return row.name.isEmpty() ? Recipe::noPreset() : Recipe::preset(row.name, Preset::read(row.path), false);
}

// A damaged preset shows the photo as it is. It is reported when it is chosen.
void PresetPanel::preview(int row)
{
    Document &document = m_app.document;
    std::optional<Edit> edit;
    if (document.isOpen())
        failureOf([&] { edit = recipeFor(m_rows.at(row)).result(document.history(), *document.source()); });
    document.preview(edit);
}

void PresetPanel::apply(int row, bool onTop)
{
    const bool hadFocus = m_list->hasFocus();
    attempt([&] {
        const Row &preset = m_rows.at(row);
        if (preset.name.isEmpty()) {
            applyToSelection(m_app, Recipe::noPreset());
            return;
        }
        m_applied = std::bind_front(Recipe::preset, preset.name, Preset::read(preset.path), onTop);
        applyToSelection(m_app, m_applied(1));
        m_amount->present({100.0, 100.0});
        m_amount->show();
    });
    if (hadFocus)
        m_list->setFocus();
}

void PresetPanel::setAmount(double percent)
{
    m_amount->present({percent, 100.0});
    attempt([&] { m_app.batchEditor.revise(m_applied(percent / 100)); });
}

void PresetPanel::askToSave()
{
    m_app.finishTyping();
    const Document &document = m_app.document;
    auto *dialog =
        new ChoiceDialog(ChoiceDialog::Purpose::Preset, document.history(), *document.source(), &m_app.window);
    connect(dialog, &ChoiceDialog::chosen, this,
            [this](const Preset &preset, const QString &name) { save(preset, user_presets::usableName(name)); });
    dialog->open();
}

void PresetPanel::save(const Preset &preset, const QString &name)
{
    if (Preset::names().contains(name) &&
        !confirmLoss(&m_app.window, tr("There is a preset called “%1” already.").arg(name), tr("Replace")))
        return;
    attempt([&] {
        user_presets::save(preset, name);
        m_app.announce(tr("Saved the preset “%1”").arg(name));
        unfold();
        fill(name);
    });
}

void PresetPanel::rename()
{
    const QString old = currentRow().name;
    askName(this, tr("Rename the preset"), old, [this, old](const QString &typed) {
        attempt([&] {
            const QString name = user_presets::usableName(typed);
            user_presets::rename(old, name);
            fill(name);
        });
    });
}

void PresetPanel::remove()
{
    const QString name = currentRow().name;
    if (!confirmLoss(&m_app.window, tr("Delete the preset “%1”? Photos keep their settings.").arg(name), tr("Delete")))
        return;
    attempt([&] { user_presets::remove(name); });
    fill();
}

QFileDialog *PresetPanel::fileDialog(const QString &title)
{
    auto *dialog = new QFileDialog(&m_app.window, title, {}, tr("Presets and sidecars (*.xmp)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void PresetPanel::import(const QStringList &paths)
{
    const auto [names, failures, unmatched] = PresetImport::of(paths);
    m_app.notices.post(NoticeBar::Topic::Lightroom, LightroomOffer::leftOut(unmatched));
    if (const int count = int(names.size()); count > 0) {
        m_app.announce(tr("%n preset(s) imported", nullptr, count));
        unfold();
        fill(names.back());
    }
    m_app.notices.post(
        NoticeBar::Topic::Settings,
        failures.size() < 2
            ? failures.value(0)
            : tr("%n file(s) could not be imported. %1", nullptr, int(failures.size())).arg(failures.front()));
}

void PresetPanel::askToExport()
{
    QFileDialog *dialog = fileDialog(tr("Export the preset"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("xmp");
    dialog->selectFile(m_list->currentItem()->text() + ".xmp");
    connect(dialog, &QFileDialog::fileSelected, this, [this, from = currentRow().path](const QString &chosen) {
        // The dialog takes any ending, and a preset must never take the place of a photo.
        const QString path = chosen.endsWith(".xmp", Qt::CaseInsensitive) ? chosen : chosen + ".xmp";
        const QString name = QFileInfo(path).fileName();
        if (path != chosen && QFile::exists(path) &&
            !confirmLoss(&m_app.window, tr("There is a file called “%1” already.").arg(name), tr("Replace")))
            return;
        attempt([&] {
            Preset::read(from).write(path, Preset::Luts::Packed);
            m_app.announce(tr("Exported %1").arg(name));
        });
    });
    dialog->open();
}

void PresetPanel::attempt(const std::function<void()> &work) const
{
    m_app.notices.post(NoticeBar::Topic::Settings, failureOf(work));
}

} // namespace calotype
