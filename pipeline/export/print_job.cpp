#include "pipeline/export/print_job.h"

#include "pipeline/core/error.h"
#include "pipeline/core/parallel.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/plan.h"
#include "pipeline/export/host_pixels.h"
#include "pipeline/io/decoder.h"

#include <QSaveFile>
#include <QtGui/QPainter>
#include <QtGui/QPdfWriter>

namespace calotype {
namespace {

constexpr double pointsInInch = 72;
// Of all pictures. Qt's PDF engine, which also feeds printers, counts a file's bytes in an int.
constexpr qint64 mostMegabytes = 2000;

void throwIfStopped(const std::stop_token &stop)
{
    if (stop.stop_requested())
        throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
}

[[noreturn]] void failFor(const QFileDevice &file)
{
    throw Error(Text::tr("%1: %2").arg(file.fileName(), file.errorString()));
}

void paintCaption(QPainter &painter, const QRectF &rect, const QString &text)
{
    // Laid out large and drawn small, or the letters would be spaced in whole points.
    constexpr int fineness = 10;
    QFont font("sans-serif");
    font.setPixelSize(7 * fineness);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QRectF fine({}, rect.size() * fineness);
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(1.0 / fineness, 1.0 / fineness);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(fine, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, int(fine.width())));
    painter.restore();
}

} // namespace

QString captionFor(const PrintSettings &settings, const Photo &photo, const Annotations &annotations)
{
    using enum PrintSettings::Caption;
    if (settings.caption == None)
        return {};
    const QString text = (settings.caption == Title ? annotations.title : annotations.caption).simplified();
    return settings.caption == Name || text.isEmpty() ? photo.name() : text;
}

void paintCell(QPainter &painter, const PrintSettings &settings, const QRectF &cell, const PrintedPhoto &photo)
{
    painter.save();
    QRectF room = cell;
    if (!photo.picture.isNull() && settings.turns(photo.picture.size(), cell)) {
        room = {{}, settings.turned(cell)};
        painter.translate(cell.left(), cell.top() + room.width());
        painter.rotate(-90);
    }
    QRectF place = room;
    if (!photo.picture.isNull()) {
        place.setSize(QSizeF(photo.picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
        place.moveCenter(room.center());
        // The captions of a row stand on one line.
        if (!photo.caption.isEmpty() && settings.grid.width() > 1)
            place.moveBottom(room.bottom());
        painter.drawImage(place, photo.picture);
    }
    if (!photo.caption.isEmpty())
        paintCaption(painter, {room.left(), place.bottom(), room.width(), PrintSettings::captionHeight}, photo.caption);
    painter.restore();
}

Bitmap convertedForPrinter(const Bitmap &pixels, const Profile &from, const PrintSettings &settings,
                           const std::stop_token &stop)
{
    const icc::Transform transform(settings.profile.value_or(Profile()).icc(), icc::Transform::Direction::FromWorking,
                                   settings.intent);
    const int width = pixels.size().width();
    Bitmap converted(pixels.size(), 3, Sample::UInt8);
    forEachInParallel(pixels.size().height(), [&](int y, int) {
        throwIfStopped(stop);
        std::vector<float> row(width * 3);
        std::vector<float> working(width * 3);
        loadRow(pixels, y, row);
        from.toWorking(row.data(), working.data(), width);
        transform.apply(working.data(), row.data(), width);
        storeRow(converted, y, row, true);
    });
    return converted;
}

PrintJob::PrintJob(Engine &engine, const std::vector<BatchPhoto> &photos, PrintSettings settings,
                   const QPageLayout &page, const ProgressSink &progress)
    : m_settings(std::move(settings)), m_page(page), m_cells(m_settings.cellsOn(page))
{
    if (!m_folder.isValid())
        throw Error(Text::tr("%1: %2").arg(QDir::tempPath(), m_folder.errorString()));
    Exporter exporter(engine);
    qint64 bytes = 0;
    for (std::size_t index = 0; index < photos.size(); ++index) {
        const auto report = [&](double done) {
            if (progress.report)
                progress.report((double(index) + done) / double(photos.size()));
        };
        const QString failure = failureOf([&] { add(exporter, photos[index], {progress.stop, report}); });
        throwIfStopped(progress.stop);
        if (!failure.isEmpty())
            m_report.failures += failure;
        else
            bytes += 3 * qint64(m_sizes.back().width()) * m_sizes.back().height();
        if (bytes > mostMegabytes * 1'000'000)
            throw Error(Text::tr("a print may have at most %1 MB of pictures; print up to %2 of these photos at a "
                                 "time, or at a lower resolution")
                            .arg(mostMegabytes)
                            .arg(index));
    }
    if (m_captions.isEmpty())
        throw Error(m_report.failures.value(0, Text::tr("no photo is given")));
}

void PrintJob::add(Exporter &exporter, const BatchPhoto &entry, const ProgressSink &progress)
{
    const SourcePointer source = decode(entry.photo.path);
    const Edit edit = entry.edit(source);
    const QSize full = Plan(source, edit).size();
    const QRectF &cell = m_cells.front();
    const QSizeF points =
        QSizeF(full).scaled(m_settings.turns(full, cell) ? m_settings.turned(cell) : cell.size(), Qt::KeepAspectRatio);
    ExportOptions options{.longEdge = qRound(std::max(points.width(), points.height()) / pointsInInch * m_settings.ppi),
                          .sharpening = OutputSharpening::Standard};
    if (m_settings.profile) {
        // Wide enough for any ink, and clipped at white.
        options.sample = Sample::UInt16;
        options.profile = Profile::fromPrimaries(workingPrimaries, srgbCurve);
    }
    Bitmap pixels =
        withErrorContext(entry.photo.name(), [&] { return exporter.render(source, edit, options, progress); });
    if (m_settings.profile)
        pixels = convertedForPrinter(pixels, options.profile, m_settings, progress.stop);

    QFile file(m_folder.filePath(QString::number(m_sizes.size())));
    const qint64 bytes = 3 * qint64(pixels.size().width());
    bool isWritten = file.open(QIODevice::WriteOnly);
    for (int y = 0; isWritten && y < pixels.size().height(); ++y)
        isWritten = file.write(pixels.row<char>(y), bytes) == bytes;
    if (!isWritten || !file.flush())
        failFor(file);
    m_sizes.push_back(pixels.size());
    for (const QString &notice : source->notices)
        m_report.notices += Text::tr("%1: %2").arg(entry.photo.name(), notice);
    m_captions += captionFor(m_settings, entry.photo, entry.annotations.value_or(Annotations()));
}

QImage PrintJob::pictureAt(qsizetype index) const
{
    QImage picture(m_sizes[index], QImage::Format_RGB888);
    QFile file(m_folder.filePath(QString::number(index)));
    const qint64 bytes = 3 * qint64(picture.width());
    bool isRead = !picture.isNull() && file.open(QIODevice::ReadOnly);
    for (int y = 0; isRead && y < picture.height(); ++y)
        isRead = file.read(reinterpret_cast<char *>(picture.scanLine(y)), bytes) == bytes;
    if (!isRead)
        failFor(file);
    return picture;
}

void PrintJob::paint(QPagedPaintDevice &device, const std::stop_token &stop) const
{
    const QString refused = Text::tr("the print could not be made");
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(refused);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(device.logicalDpiX() / pointsInInch, device.logicalDpiY() / pointsInInch);
    for (qsizetype index = 0; index < m_captions.size(); ++index) {
        throwIfStopped(stop);
        const qsizetype cell = index % std::ssize(m_cells);
        if (index > 0 && cell == 0 && !device.newPage())
            throw Error(refused);
        paintCell(painter, m_settings, m_cells[cell], {pictureAt(index), m_captions[index]});
    }
    if (!painter.end())
        throw Error(refused);
}

void PrintJob::print(QPagedPaintDevice &device) const
{
    paint(device, {});
}

void PrintJob::savePdf(const QString &path, const std::stop_token &stop) const
{
    const auto writing = delayForcedExit();
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failFor(file);
    {
        QPdfWriter writer(&file);
        writer.setCreator("Calotype");
        writer.setPageLayout({m_page.pageSize(), m_page.orientation(), {}});
        paint(writer, stop);
    }
    if (!file.flush() || !file.commit())
        failFor(file);
}

} // namespace calotype
