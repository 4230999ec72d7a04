#pragma once

#include "ui/export/export_job.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;

namespace calotype {

class ExportForm;

// Asks how to export one photo, and stays to show the progress or what went wrong.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Engine &engine, QWidget *parent);

    void openFor(const SourcePointer &source, const Edit &edit, QSize pictureSize);
    // During an export this cancels it, and the dialog stays.
    void reject() override;

signals:
    void exported(const QString &path);

private:
    void confirm();
    void start(bool overwrite);
    void finish(ExportJob::Outcome outcome, const QString &error);
    void setRunning(bool running, const QString &message);

    Engine &m_engine;
    ExportForm *m_form;
    QLabel *m_message;
    QProgressBar *m_progress;
    QPushButton *m_start = nullptr;
    ExportRequest m_request;
    bool m_isRunning = false;
    ExportJob m_job;
};

} // namespace calotype
