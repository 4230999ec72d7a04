#include "ui/browser/rename_dialog.h"

#include "ui/browser/path_form.h"
#include "ui/browser/remembered.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace calotype {

RenameDialog::RenameDialog(std::vector<Photo> photos, QWidget *parent)
    : QDialog(parent), m_photos(std::move(photos)), m_name(new QLineEdit), m_first(new QSpinBox),
      m_preview(new QTreeWidget), m_message(paragraph({}, "accent"))
{
    setObjectName("renameDialog");
    setWindowTitle(tr("Rename"));
    resize(600, 460);
    const bool isSingle = m_photos.size() == 1;
    m_name->setText(isSingle ? QFileInfo(m_photos.front().path).completeBaseName()
                             : remembered("renamePattern", "{date}-{sequence}").toString());
    m_name->selectAll();
    m_first->setRange(0, 999'999);
    m_first->setValue(1);
    m_first->setMinimumWidth(90);
    m_first->findChild<QLineEdit *>()->setTextMargins(6, 0, 6, 0);
    m_preview->setObjectName("renamePreview");
    m_preview->setAccessibleName(tr("New name"));
    m_preview->setHeaderLabels({tr("Old name"), tr("New name")});
    m_preview->header()->setSectionsMovable(false);
    m_preview->setColumnWidth(0, 220);
    m_preview->setRootIsDecorated(false);
    m_preview->setUniformRowHeights(true);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_preview->setTextElideMode(Qt::ElideMiddle);
    m_message->setObjectName("message");
    m_message->hide();

    auto *buttons = new QDialogButtonBox;
    addCancelButton(*buttons);
    m_start = buttons->addButton(tr("&Rename"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_start->setDefault(true);

    auto *column = new QVBoxLayout(this);
    auto *form = new PathForm;
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addLayout(form);
    form->addPattern(tr("File &name"), "name", m_name);
    form->addField(tr("&First number"), "first", m_first);
    for (QWidget *part : std::initializer_list<QWidget *>{m_preview, m_message, buttons})
        column->addWidget(part);
    m_name->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &RenameDialog::refresh);
    connect(m_first, &QSpinBox::valueChanged, this, &RenameDialog::refresh);
    refresh();
}

void RenameDialog::accept()
{
    m_isAcceptWaiting = m_isPlanning;
    if (m_isPlanning || !m_start->isEnabled())
        return;
    if (m_photos.size() > 1)
        remember("renamePattern", m_name->text());
    QDialog::accept();
    emit chosen(m_plan);
}

void RenameDialog::refresh()
{
    m_isPlanning = true;
    m_isAcceptWaiting = false;
    m_start->setEnabled(true);
    m_first->setEnabled(m_name->text().contains("{sequence"));
    m_worker.submit([this, request = ++m_request, text = m_name->text().trimmed(),
                     first = m_first->value()](const std::stop_token &stop) {
        std::vector<PhotoMove> plan;
        const QString error = failureOf([&] { plan = planRenaming(m_photos, NamePattern(text), first, stop); });
        QMetaObject::invokeMethod(this, [this, request, plan, error] {
            if (request == m_request)
                showPlan(plan, error);
        });
    });
}

void RenameDialog::showPlan(std::vector<PhotoMove> plan, const QString &error)
{
    m_plan = std::move(plan);
    m_isPlanning = false;
    QList<QTreeWidgetItem *> rows;
    for (const PhotoMove &move : m_plan) {
        const QFileInfo file(move.from);
        rows += new QTreeWidgetItem({file.fileName(), file.dir().relativeFilePath(move.to)});
    }
    m_preview->clear();
    m_preview->addTopLevelItems(rows);
    const bool isAnyNumbered = std::ranges::any_of(m_plan, &PhotoMove::isNumbered);
    m_message->setText(isAnyNumbered ? tr("Where a name is taken, a number is added to it.") : error);
    m_message->setVisible(!m_message->text().isEmpty());
    m_start->setEnabled(std::ranges::any_of(m_plan, [](const PhotoMove &move) { return move.from != move.to; }));
    if (m_isAcceptWaiting && isVisible())
        accept();
}

} // namespace calotype
