#include "ui/export/export_dialog.h"

#include "ui/export/export_form.h"
#include "ui/failure.h"
#include "ui/widgets/question.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace calotype {

ExportDialog::ExportDialog(Engine &engine, QWidget *parent)
    : QDialog(parent), m_engine(engine), m_form(new ExportForm), m_message(new QLabel), m_progress(new QProgressBar)
{
    setWindowTitle(tr("Export"));
    m_form->setMinimumWidth(480);
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    m_start = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_start->setDefault(true);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 16);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget *part : std::initializer_list<QWidget *>{m_form, m_message, m_progress, buttons})
        column->addWidget(part);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::confirm);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(&m_job, &ExportJob::progressed, this,
            [this](double fraction) { m_progress->setValue(qRound(fraction * m_progress->maximum())); });
    connect(&m_job, &ExportJob::finished, this, &ExportDialog::finish);
    connect(this, &QDialog::finished, this, [this] { m_request.source.reset(); });
}

void ExportDialog::openFor(const SourcePointer &source, const Edit &edit, QSize pictureSize)
{
    m_request.source = source;
    m_request.edit = edit;
    m_form->setPhoto(source->path, pictureSize);
    setRunning(false, {});
    open();
}

void ExportDialog::reject()
{
    if (!m_isRunning) {
        QDialog::reject();
        return;
    }
    m_job.cancel();
    m_message->setText(tr("Cancelling…"));
}

void ExportDialog::confirm()
{
    m_request.path = m_form->destination();
    const QFileInfo file(m_request.path);
    if (m_request.path.isEmpty())
        m_message->setText(tr("Give a name for the file."));
    else if (file == QFileInfo(m_request.source->path))
        m_message->setText(tr("%1 is the original, which is never written. Give another name.").arg(file.fileName()));
    else if (!file.isFile())
        start(false);
    else if (confirmLoss(this, tr("%1 already exists.").arg(file.fileName()), tr("Replace")))
        start(true);
}

void ExportDialog::start(bool overwrite)
{
    if (const QString error = failureOf([this] { m_request.options = m_form->options(); }); !error.isEmpty()) {
        m_message->setText(error);
        return;
    }
    m_request.options.overwrite = overwrite;
    setRunning(true, tr("Exporting…"));
    m_job.start(m_engine, m_request);
}

void ExportDialog::finish(ExportJob::Outcome outcome, const QString &error)
{
    setRunning(false, outcome == ExportJob::Outcome::Cancelled ? tr("Cancelled. Nothing was written.") : error);
    if (outcome == ExportJob::Outcome::Written) {
        emit exported(m_request.path);
        accept();
    }
}

void ExportDialog::setRunning(bool running, const QString &message)
{
    m_isRunning = running;
    m_form->setEnabled(!running);
    m_start->setEnabled(!running);
    m_progress->setValue(0);
    m_progress->setVisible(running);
    m_message->setText(message);
    if (!running)
        m_form->setFocus();
}

} // namespace calotype
