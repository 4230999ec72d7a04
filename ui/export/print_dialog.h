#pragma once

#include "pipeline/export/print_job.h"
#include "ui/export/preview.h"

#include <QDialog>
#include <QTimer>

#include <future>

class QLabel;
class QLineEdit;
class QPrinter;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace calotype {

class OptionBox;
class SettingsForm;

// Lays photos out on pages, shows them, and prints them. It stays open until that is done, and closing it cancels.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    explicit PrintDialog(const AppContext &app);
    ~PrintDialog() override;

    void openFor(const std::vector<Photo> &photos);
    // On the page that the printer has been given.
    void printOn(const std::shared_ptr<QPrinter> &printer);
    void done(int result) override;

private:
    using Output = std::function<void(const PrintJob &, const std::stop_token &)>;

    void addFields();
    PrintSettings::Texts texts() const;
    void refresh();
    void showPage();
    QImage proofOf(const Bitmap &rgba) const;
    void choosePrinter();
    bool mayWrite(const QString &path);
    void choosePdf();
    void start(const QPageLayout &page, const Output &output, const QString &news);
    void follow();
    void setBusy(bool isBusy);

    const AppContext &m_app;
    SettingsForm *m_form;
    std::map<QString, OptionBox *> m_boxes; // By key.
    QLineEdit *m_margin;
    PreviewPane *m_pane;
    QToolButton *m_previous;
    QToolButton *m_next;
    QLabel *m_pageNumber;
    QLabel *m_message;
    QProgressBar *m_progress;
    QPushButton *m_print = nullptr;
    QPushButton *m_pdf = nullptr;

    std::vector<Photo> m_photos;
    std::optional<PrintSettings> m_settings; // Unless a field is wrong.
    int m_page = 0;
    PreviewPictures m_pictures;
    std::map<std::size_t, QImage> m_proofs; // Of those, as the settings would print them.

    std::shared_ptr<QPrinter> m_printer; // It keeps the user's choices from one print to the next.
    QString m_news;
    QTimer m_timer;
    std::stop_source m_stop;
    std::atomic<double> m_done = 0;
    std::future<PrintJob::Report> m_work;
};

} // namespace calotype
