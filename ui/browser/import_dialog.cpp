#include "ui/browser/import_dialog.h"

#include "pipeline/library/card.h"
#include "pipeline/library/folder_set.h"
#include "ui/browser/path_form.h"
#include "ui/browser/remembered.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace calotype {

using namespace std::chrono_literals;

ImportDialog::ImportDialog(const QString &openFolder, QWidget *parent)
    : QDialog(parent), m_cards(new QComboBox), m_to(new QLineEdit), m_name(new QLineEdit), m_backup(new QLineEdit),
      m_counts(new PlainLabel({}, "quiet")), m_example(new PlainLabel({}, "quiet")), m_message(paragraph({}, "accent"))
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import from a card"));
    m_cards->setEditable(true);
    m_cards->setInsertPolicy(QComboBox::NoInsert);
    m_cards->setCompleter(nullptr);
    m_cards->setMinimumWidth(420);
    m_cards->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_cards->lineEdit()->setPlaceholderText(tr("Insert a card, or choose a folder"));
    if (const QString inside = openFolder + '/'; inside.contains("/DCIM/"))
        m_cards->setEditText(inside.left(std::max<qsizetype>(1, inside.lastIndexOf("/DCIM/"))));
    else if (!openFolder.isEmpty() && QFileInfo(inside + "DCIM").isDir())
        m_cards->setEditText(openFolder);
    else if (const QString last = remembered("importFrom", {}).toString(); QFileInfo(last).isDir())
        m_cards->setEditText(m_offered = last);
    m_to->setText(
        remembered("importTo", QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)).toString());
    m_to->setToolTip(tr("Photos that are anywhere in this folder already are skipped"));
    m_name->setText(remembered("importName", "{date}/{name}").toString());
    m_backup->setText(remembered("importBackup", {}).toString());
    m_backup->setPlaceholderText(tr("None"));
    layOut();

    m_surveyTimer.setSingleShot(true);
    connect(&m_surveyTimer, &QTimer::timeout, this, &ImportDialog::survey);
    connect(&m_cardTimer, &QTimer::timeout, this, &ImportDialog::findCards);
    // Not at each key, as the start of a path may be a whole drive.
    connect(m_cards, &QComboBox::editTextChanged, this, [this] {
        m_survey.reset();
        m_surveyTimer.start(200ms);
        refresh();
    });
    for (const QLineEdit *field : {m_to, m_name, m_backup})
        connect(field, &QLineEdit::textChanged, this, &ImportDialog::refresh);
    m_cardTimer.start(1500ms);
    findCards();
    survey();
    refresh();
}

void ImportDialog::layOut()
{
    m_counts->setObjectName("counts");
    m_example->setObjectName("example");
    m_message->setObjectName("message");
    for (QLabel *label : {m_counts, m_example})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *column = new QVBoxLayout(this);
    auto *form = new PathForm;
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(form);
    form->addFolder(tr("&From"), "from", m_cards->lineEdit(), m_cards);
    form->addRow(QString(), m_counts);
    form->addFolder(tr("&To"), "to", m_to);
    form->addPattern(tr("File &name"), "name", m_name);
    form->addRow(QString(), m_example);
    form->addFolder(tr("&Second copy"), "backup", m_backup);

    auto *buttons = new QDialogButtonBox;
    addCancelButton(*buttons);
    m_start = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_start->setDefault(true);
    column->addWidget(m_message);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ImportSettings ImportDialog::settings() const
{
    ImportSettings settings{typedFolder(*m_cards->lineEdit()), typedFolder(*m_to),
                            NamePattern(m_name->text().trimmed()), typedFolder(*m_backup)};
    settings.check();
    return settings;
}

void ImportDialog::accept()
{
    refresh();
    if (!m_start->isEnabled())
        return;
    remember("importFrom", typedFolder(*m_cards->lineEdit()));
    remember("importTo", m_to->text());
    remember("importName", m_name->text());
    remember("importBackup", m_backup->text());
    QDialog::accept();
}

void ImportDialog::findCards()
{
    m_cardFinder.submit([this](const std::stop_token &) {
        QMetaObject::invokeMethod(this, [this, cards = Card::mounted()] { showCards(cards); });
    });
}

// A card that has just been put in is chosen, unless the user has chosen something else.
void ImportDialog::showCards(const QStringList &cards)
{
    if (cards == m_mounted)
        return;
    QString text = m_cards->currentText();
    const auto fresh = std::ranges::find_if(cards, [this](const QString &card) { return !m_mounted.contains(card); });
    if (fresh != cards.end() && (text.isEmpty() || text == m_offered))
        text = m_offered = *fresh;
    m_mounted = cards;
    m_cards->clear();
    m_cards->addItems(cards);
    m_cards->setEditText(text);
}

void ImportDialog::survey()
{
    m_surveyor.submit([this, folder = typedFolder(*m_cards->lineEdit())](const std::stop_token &stop) {
        Survey found;
        FileProgress progress;
        const std::stop_callback cancel(stop, [&] { progress.isCancelled = true; });
        failureOf([&] {
            if (!QFileInfo(folder).isDir())
                return;
            const Card card = Card::read(folder, progress);
            found = {card.summary(), card.groups.empty() ? QString() : card.groups.front().files.front().path};
            if (!card.left.isEmpty())
                found.summary += ". " + tr("%n other file(s) will not be copied", nullptr, int(card.left.size()));
        });
        if (stop.stop_requested())
            return;
        QMetaObject::invokeMethod(this, [this, folder, found] {
            if (folder != typedFolder(*m_cards->lineEdit()))
                return;
            m_survey = found;
            refresh();
        });
    });
}

void ImportDialog::refresh()
{
    const bool hasSource = !typedFolder(*m_cards->lineEdit()).isEmpty();
    QString example;
    const QString error = failureOf([&] {
        if (!hasSource)
            return;
        const ImportSettings chosen = settings();
        if (!m_survey)
            return;
        const QString &first = m_survey->first;
        if (first.isEmpty())
            throw Error(tr("There are no photos or videos in this folder."));
        example = childPath(chosen.to, stemByPattern(chosen.name, first, 1)) + first.mid(withoutEnding(first).size());
    });
    m_counts->setText(m_survey ? m_survey->summary : hasSource ? tr("Counting…") : QString());
    // The end of a path is the part to keep in sight.
    m_example->setText(m_example->fontMetrics().elidedText(example, Qt::ElideLeft, m_example->width()));
    m_example->setToolTip(plainTip(example));
    m_message->setText(error);
    m_message->setVisible(!error.isEmpty());
    m_start->setEnabled(hasSource && error.isEmpty());
}

} // namespace calotype
