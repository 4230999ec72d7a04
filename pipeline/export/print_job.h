#pragma once

#include "pipeline/export/batch.h"
#include "pipeline/export/print_settings.h"

#include <QTemporaryDir>
#include <QtGui/QImage>

class QPagedPaintDevice;
class QPainter;

namespace calotype {

struct PrintedPhoto {
    QImage picture{}; // Upright. While it is null, only the caption is drawn.
    QString caption{};
};

QString captionFor(const PrintSettings &settings, const Photo &photo, const Annotations &annotations);
// With a painter whose unit is the point. The preview and the print both use it.
void paintCell(QPainter &painter, const PrintSettings &settings, const QRectF &cell, const PrintedPhoto &photo);
// 8-bit RGB for the printer's profile, from RGB that is in `from`.
Bitmap convertedForPrinter(const Bitmap &pixels, const Profile &from, const PrintSettings &settings,
                           const std::stop_token &stop = {});

// Every picture is rendered before the first page is begun, since Qt cannot take back a job that it has started: so a
// print that is cancelled uses no paper. It needs a QGuiApplication, and may run on any one thread.
class PrintJob {
public:
    // Each line names its photo.
    struct Report {
        QStringList failures;
        QStringList notices; // What may be wrong with those that are printed.
    };

    // Does the rendering. A photo that fails is left out. Throws if all do, and a cancellation once stopped.
    PrintJob(Engine &engine, const std::vector<BatchPhoto> &photos, PrintSettings settings, const QPageLayout &page,
             const ProgressSink &progress);

    const Report &report() const { return m_report; }

    // The device has the job's page, and its origin is the paper's corner. Both throw if they cannot.
    void print(QPagedPaintDevice &device) const;
    // The file appears whole or not at all, and replaces any that is there.
    void savePdf(const QString &path, const std::stop_token &stop = {}) const;

private:
    void add(Exporter &exporter, const BatchPhoto &entry, const ProgressSink &progress);
    QImage pictureAt(qsizetype index) const;
    void paint(QPagedPaintDevice &device, const std::stop_token &stop) const;

    PrintSettings m_settings;
    QPageLayout m_page;
    std::vector<QRectF> m_cells;
    QTemporaryDir m_folder; // Holds the pictures, so that memory does not grow with their number.
    QStringList m_captions;
    std::vector<QSize> m_sizes;
    Report m_report;
};

} // namespace calotype
