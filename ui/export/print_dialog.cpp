#include "ui/export/print_dialog.h"

#include "pipeline/core/error.h"
#include "pipeline/library/sidecar_store.h"
#include "ui/browser/bitmap_image.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/export/export_queue.h"
#include "ui/export/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QSettings>
#include <QtPrintSupport/QPrintDialog>
#include <QtPrintSupport/QPrinter>

namespace calotype {
namespace {

// Columns and rows on upright paper.
std::vector<Option> gridOptions()
{
    std::vector<Option> options;
    for (const QSize grid : {QSize(1, 1), {1, 2}, {2, 2}, {2, 3}, {3, 4}, {4, 5}, {4, 7}, {6, 9}}) {
        const int count = grid.width() * grid.height();
        options.push_back({QString("%1x%2").arg(grid.width()).arg(grid.height()),
                           count < 12 ? QString::number(count) : PrintDialog::tr("%1, a contact sheet").arg(count)});
    }
    return options;
}

std::vector<Option> profileOptions()
{
    return {{{}, PrintDialog::tr("Left to the printer (sRGB)")}};
}

std::vector<Option> ppiOptions()
{
    std::vector<Option> options;
    for (const QString &ppi : QStringList{"150", "300", "360", "600"})
        options.push_back({ppi, PrintDialog::tr("%1 ppi").arg(ppi)});
    return options;
}

} // namespace

PrintDialog::PrintDialog(const AppContext &app)
    : QDialog(&app.window), m_app(app), m_form(new SettingsForm),
      m_margin(SettingsForm::textField("0mm", tr("On every side, in mm, cm or in"))),
      m_pane(new PreviewPane(app.screen, {480, 480})), m_previous(iconButton("previous", tr("Previous page"))),
      m_next(iconButton("next", tr("Next page"))), m_pageNumber(new PlainLabel({}, "quiet")),
      m_message(paragraph({}, "accent")), m_progress(new QProgressBar), m_pictures(app)
{
    setObjectName("printDialog");
    setWindowTitle(tr("Print photos"));
    m_form->setFixedWidth(380);
    m_message->setObjectName("message");
    m_message->setFixedWidth(380);
    m_next->setObjectName("nextPage");
    m_pageNumber->setObjectName("pageNumber");
    m_progress->setAccessibleName(tr("Progress of the print"));
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 1000);
    addFields();

    auto *buttons = new QDialogButtonBox;
    addCancelButton(*buttons);
    m_pdf = buttons->addButton(tr("Save as P&DF…"), QDialogButtonBox::ActionRole);
    m_pdf->setObjectName("pdf");
    m_pdf->setAutoDefault(false);
    m_print = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    m_print->setObjectName("print");
    m_print->setDefault(true);

    auto *pages = new QHBoxLayout;
    pages->addStretch();
    for (QWidget *part : std::initializer_list<QWidget *>{m_previous, m_pageNumber, m_next})
        pages->addWidget(part);
    pages->addStretch();
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(20, 16, 20, 16);
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(8);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(m_form, 0, 0);
    grid->addWidget(m_message, 1, 0, Qt::AlignBottom);
    grid->addWidget(m_progress, 2, 0);
    grid->addWidget(m_pane, 0, 1, 2, 1);
    grid->addLayout(pages, 2, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &PrintDialog::choosePrinter);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_pdf, &QPushButton::clicked, this, &PrintDialog::choosePdf);
    for (QToolButton *button : {m_previous, m_next})
        connect(button, &QToolButton::clicked, this, [this, button] {
            m_page += button == m_next ? 1 : -1;
            refresh();
        });
    connect(&m_pictures, &PreviewPictures::changed, this, &PrintDialog::showPage);
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &PrintDialog::follow);
}

PrintDialog::~PrintDialog()
{
    m_stop.request_stop();
}

void PrintDialog::addFields()
{
    const QSettings store;
    const auto stored = [&](const QString &key) {
        return store.value("print/" + key, PrintSettings::defaults().at(key)).toString();
    };
    const auto addBox = [&](const QString &label, const QString &key, const OptionBox::Options &options) {
        auto *box = m_boxes[key] = new OptionBox(options);
        m_form->addRow(label, key + "Box", box);
        if (key == "profile")
            box->offerFiles(tr("ICC profiles (*.icc *.icm *.ICC *.ICM)"), QDir::rootPath());
        const bool isKnown = key == "profile" || keysOf(options()).contains(stored(key));
        box->setValue(isKnown ? stored(key) : PrintSettings::defaults().at(key));
        connect(box, &OptionBox::chosen, this, &PrintDialog::refresh);
    };
    addBox(tr("P&aper"), "paper", PrintSettings::papers);
    addBox(tr("&Orientation"), "orientation", PrintSettings::orientations);
    m_form->addRow(tr("&Margin"), "margin", m_margin);
    m_form->addGap();
    addBox(tr("Photos on a pa&ge"), "grid", gridOptions);
    addBox(tr("&Captions"), "captions", PrintSettings::captions);
    m_form->addGap();
    addBox(tr("Printer's pro&file"), "profile", profileOptions);
    addBox(tr("Rendering &intent"), "intent", PrintSettings::intents);
    addBox(tr("&Resolution"), "ppi", ppiOptions);
    m_margin->setText(stored("margin"));
    connect(m_margin, &QLineEdit::textChanged, this, &PrintDialog::refresh);
    // A contact sheet is of little use without names.
    connect(m_boxes["grid"], &OptionBox::chosen, this, [this](const QString &grid) {
        if (const QString now = m_boxes["captions"]->value(); now == "none" || now == "name")
            m_boxes["captions"]->setValue(grid.section('x', 0, 0).toInt() > 2 ? QString("name") : QString("none"));
        refresh();
    });
}

void PrintDialog::openFor(const std::vector<Photo> &photos)
{
    m_photos = photos;
    m_page = 0;
    open();
    setBusy(m_timer.isActive());
    refresh();
}

void PrintDialog::done(int result)
{
    m_stop.request_stop();
    m_pictures.want({}, 0);
    m_proofs.clear();
    QDialog::done(result);
}

PrintSettings::Texts PrintDialog::texts() const
{
    PrintSettings::Texts texts{{"margin", m_margin->text().trimmed()}};
    for (const auto &[key, box] : m_boxes)
        texts[key] = box->value();
    if (QString &profile = texts["profile"]; !profile.isEmpty())
        profile = QDir::root().filePath(profile);
    return texts;
}

void PrintDialog::refresh()
{
    PrintSettings::Texts chosen = texts();
    if (QString &grid = chosen["grid"]; chosen["orientation"] == "landscape")
        grid = grid.section('x', 1) + 'x' + grid.section('x', 0, 0);
    m_settings.reset();
    m_proofs.clear();
    const QString error = failureOf([&] { m_settings = PrintSettings::parse(chosen); });
    const bool hasProfile = !chosen["profile"].isEmpty();
    m_message->setText(!error.isEmpty() || !hasProfile
                           ? error
                           : tr("Turn off the printer's own colour management, or the colours are converted twice."));
    m_boxes["intent"]->setEnabled(hasProfile);
    setBusy(m_timer.isActive());
    if (!m_settings)
        return;

    const int pages = m_settings->pagesFor(std::ssize(m_photos));
    m_page = std::clamp(m_page, 0, pages - 1);
    m_pageNumber->setText(tr("Page %1 of %2").arg(m_page + 1).arg(pages));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < pages);
    const auto first = m_photos.begin() + m_page * m_settings->photosOnPage();
    m_pictures.want({first, first + std::min<qsizetype>(m_settings->photosOnPage(), m_photos.end() - first)},
                    m_pane->room().width() / std::min(m_settings->grid.width(), m_settings->grid.height()));
    showPage();
}

// On white, and through the printer's profile and back.
QImage PrintDialog::proofOf(const Bitmap &rgba) const
{
    Bitmap flat(rgba.size(), 3, Sample::UInt8);
    QImage view(flat.row<uchar>(0), flat.size().width(), flat.size().height(), qsizetype(flat.rowBytes()),
                QImage::Format_RGB888);
    view.fill(Qt::white);
    QPainter(&view).drawImage(0, 0, imageOf(rgba));
    if (m_settings->profile)
        failureOf([&] {
            flat = convertedForPrinter(convertedForPrinter(flat, {}, *m_settings), *m_settings->profile,
                                       {.intent = icc::Intent::Relative});
        });
    return imageOf(flat);
}

void PrintDialog::showPage()
{
    if (!m_settings)
        return;
    const QPageLayout layout = m_settings->pageLayout();
    const QSizeF sheet = layout.fullRect(QPageLayout::Point).size();
    QImage page(sheet.scaled(m_pane->room(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(page.width() / sheet.width(), page.height() / sheet.height());
    const std::vector<QRectF> cells = m_settings->cellsOn(layout);
    for (std::size_t index = 0; index < m_pictures.count(); ++index) {
        const PreviewPictures::Picture &picture = m_pictures.at(index);
        if (picture.pixels.isNull())
            painter.fillRect(cells[index], QColor(0xe8, 0xe8, 0xe8));
        else if (!m_proofs.contains(index))
            m_proofs[index] = proofOf(picture.pixels);
        if (!picture.error.isEmpty())
            m_message->setText(picture.error);
        paintCell(painter, *m_settings, cells[index],
                  {picture.pixels.isNull() ? QImage() : m_proofs[index],
                   captionFor(*m_settings, m_photos[m_page * cells.size() + index], picture.annotations)});
    }
    painter.end();
    m_pane->setPicture(page);
}

void PrintDialog::choosePrinter()
{
    // Only now, as looking for printers can take seconds.
    if (!m_printer) {
        m_printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        m_printer->setColorMode(QPrinter::Color);
    }
    m_printer->setFullPage(true);
    m_printer->setPageSize(m_settings->paper);
    m_printer->setPageOrientation(m_settings->pageLayout().orientation());
    m_printer->setDocName(m_photos.front().name());
    auto *dialog = new QPrintDialog(m_printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOptions(QAbstractPrintDialog::PrintShowPageSize | QAbstractPrintDialog::PrintCollateCopies |
                       QAbstractPrintDialog::PrintToFile);
    connect(dialog, &QDialog::accepted, this, [this, printer = m_printer] { printOn(printer); });
    dialog->open();
}

void PrintDialog::printOn(const std::shared_ptr<QPrinter> &printer)
{
    if (!printer->outputFileName().isEmpty() && !mayWrite(printer->outputFileName()))
        return;
    printer->setFullPage(true);
    start(
        printer->pageLayout(), [printer](const PrintJob &job, const std::stop_token &) { job.print(*printer); },
        tr("Sent to the printer"));
}

// Or a click on a photo's name would replace that photo.
bool PrintDialog::mayWrite(const QString &path)
{
    if (path.endsWith(".pdf", Qt::CaseInsensitive) && !QFileInfo(path).isSymLink())
        return true;
    m_message->setText(tr("The file's name must end in .pdf, and it cannot be a link."));
    return false;
}

void PrintDialog::choosePdf()
{
    const QFileInfo first(m_photos.front().path);
    const QString name = m_photos.size() == 1 ? first.completeBaseName() : first.dir().dirName();
    auto *dialog = new QFileDialog(this, tr("Save as PDF"), first.path() + '/' + name + ".pdf", "PDF (*.pdf)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        if (!mayWrite(path))
            return;
        start(
            m_settings->pageLayout(),
            [path](const PrintJob &job, const std::stop_token &stop) { job.savePdf(path, stop); },
            tr("Saved %1").arg(QFileInfo(path).fileName()));
    });
    dialog->open();
}

void PrintDialog::start(const QPageLayout &page, const Output &output, const QString &news)
{
    QSettings store;
    for (const auto &[key, text] : texts())
        store.setValue("print/" + key, text);
    m_news = news;
    m_stop = {};
    m_done = 0;
    m_progress->setValue(0);
    m_timer.start();
    setBusy(true);
    capturePhotos(
        m_app.sidecars, m_photos,
        [this, page, output, settings = *m_settings, stop = m_stop.get_token()](const std::vector<BatchPhoto> &photos) {
            if (stop.stop_requested())
                return;
            m_work = std::async(std::launch::async, [this, page, output, settings, stop, photos] {
                const PrintJob job(m_app.engine, photos, settings, page,
                                   {stop, [this](double done) { m_done = done; }});
                output(job, stop);
                return job.report();
            });
        });
}

void PrintDialog::follow()
{
    m_progress->setValue(qRound(m_done * m_progress->maximum()));
    if (m_work.valid() ? m_work.wait_for(std::chrono::seconds(0)) != std::future_status::ready
                       : !m_stop.stop_requested())
        return;
    m_timer.stop();
    setBusy(false);
    if (!m_work.valid())
        return;
    PrintJob::Report report;
    if (const QString error = failureOf([&] { report = m_work.get(); }); !error.isEmpty()) {
        if (!m_stop.stop_requested())
            m_message->setText(error);
        return;
    }
    m_app.announce(m_news);
    if (const QStringList &failures = report.failures; !failures.isEmpty())
        m_app.notices.post(
            NoticeBar::Topic::Exporting,
            tr("%n photo(s) could not be printed. %1", nullptr, int(failures.size())).arg(failures.first()));
    else if (!report.notices.isEmpty())
        m_app.notices.post(NoticeBar::Topic::Exporting, report.notices.mid(0, 3).join('\n'));
    if (!m_stop.stop_requested())
        accept();
}

void PrintDialog::setBusy(bool isBusy)
{
    m_form->setEnabled(!isBusy);
    m_print->setEnabled(!isBusy && m_settings);
    m_pdf->setEnabled(!isBusy && m_settings);
    m_progress->setVisible(isBusy);
}

} // namespace calotype
