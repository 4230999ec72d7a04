#include "pipeline/export/watermark.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/core/parallel.h"
#include "pipeline/core/text.h"
#include "pipeline/export/host_pixels.h"
#include "pipeline/io/decoder.h"

#include <QtGui/QGlyphRun>
#include <QtGui/QGuiApplication>
#include <QtGui/QPainter>
#include <QtGui/QTextLayout>

// A mark's colours are working RGB under sRGB's curve. Blended there, half opacity looks like half, as in other
// programs.
namespace calotype {
namespace {

// The dialog asks again at every key that is pressed.
Bitmap lastOrMade(Hash key, const std::function<Bitmap()> &make)
{
    static std::mutex mutex;
    static std::pair<Hash, Bitmap> last;
    const std::scoped_lock lock(mutex);
    if (last.first != key)
        last = {key, make()};
    return last.second;
}

Bitmap markOf(const Source &source)
{
    const Bitmap mark(source.size(), 4, Sample::Float32);
    const int width = source.pixels.size().width();
    const int height = source.pixels.size().height();
    const int channels = source.pixels.channels();
    const int colours = source.profile.channels();
    forEachInParallel(height, [&](int y, int) {
        std::vector<float> row(width * channels);
        std::vector<float> encoded(width * colours);
        std::vector<float> working(width * 3);
        loadRow(source.pixels, y, row);
        for (int x = 0; x < width; ++x)
            std::copy_n(&row[x * channels], colours, &encoded[x * colours]);
        source.profile.toWorking(encoded.data(), working.data(), width);
        for (int x = 0; x < width; ++x) {
            const Orientation &turn = source.orientation;
            const QPoint stored(turn.mirrorX ? width - 1 - x : x, turn.mirrorY ? height - 1 - y : y);
            const QPoint place = turn.transpose ? stored.transposed() : stored;
            float *pixel = mark.row<float>(place.y()) + 4 * place.x();
            for (int channel = 0; channel < 3; ++channel)
                pixel[channel] = srgbCurve.encoded(working[3 * x + channel]);
            pixel[3] = channels > colours ? std::clamp(row[x * channels + colours], 0.0F, 1.0F) : 1;
            std::replace_if(pixel, pixel + 4, [](float value) { return !std::isfinite(value); }, 0.0F);
        }
    });
    return mark;
}

// White, on a soft shadow that keeps it legible on white.
QImage drawn(const QString &text)
{
    // Named and unhinted, so that the desktop's settings make no difference.
    QFont font("sans-serif");
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(std::clamp(int(6000 / text.size()), 48, 400));
    QTextLayout layout(text, font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(1e6);
    layout.endLayout();
    for (const QGlyphRun &run : layout.glyphRuns())
        if (run.glyphIndexes().contains(0))
            refuse(Text::tr("no font that is installed has all the letters of '%1'").arg(text));

    const int margin = font.pixelSize() / 6;
    QImage letters(QSizeF(line.naturalTextWidth(), line.height()).toSize() + QSize(2 * margin, 2 * margin),
                   QImage::Format_ARGB32_Premultiplied);
    letters.fill(Qt::transparent);
    QPainter painter(&letters);
    painter.setPen(Qt::white);
    layout.draw(&painter, QPointF(margin, margin));
    painter.end();

    const auto scaled = [](const QImage &image, QSize size) {
        return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    QImage shadow = letters;
    for (const double coarseness : {0.37, 0.45, 0.53}) // Several grids, so that none shows.
        shadow = scaled(scaled(shadow, letters.size() / (coarseness * margin)), letters.size());
    painter.begin(&shadow);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(shadow.rect(), QColor(0, 0, 0, 220));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(0, 0, letters);
    painter.end();
    return shadow.convertToFormat(QImage::Format_RGBA8888);
}

void blendRow(const float *mark, float opacity, const Bitmap &pixels, int y, const Profile &profile)
{
    const int width = pixels.size().width();
    const int channels = pixels.channels();
    std::vector<float> row(width * channels);
    std::vector<float> encoded(width * 3);
    std::vector<float> working(width * 3);
    loadRow(pixels, y, row);
    for (int x = 0; x < width; ++x)
        std::copy_n(&row[x * channels], 3, &encoded[x * 3]);
    profile.toWorking(encoded.data(), working.data(), width);
    for (int x = 0; x < width; ++x) {
        const float over = mark[4 * x + 3] * opacity;
        if (over <= 0)
            continue;
        const float alpha = channels == 4 ? over + (1 - over) * row[4 * x + 3] : 1;
        if (channels == 4)
            row[4 * x + 3] = alpha;
        for (int channel = 0; channel < 3; ++channel) {
            float &value = working[3 * x + channel];
            value = srgbCurve.linear(std::lerp(srgbCurve.encoded(value), mark[4 * x + channel], over / alpha));
        }
    }
    profile.fromWorking(working.data(), encoded.data(), width);
    for (int x = 0; x < width; ++x)
        if (mark[4 * x + 3] > 0)
            std::copy_n(&encoded[x * 3], 3, &row[x * channels]);
    storeRow(pixels, y, row);
}

} // namespace

std::vector<Option> watermarkPositions()
{
    return {{"top-left", Text::tr("Top left")},        {"top", Text::tr("Top centre")},
            {"top-right", Text::tr("Top right")},      {"left", Text::tr("Middle left")},
            {"centre", Text::tr("In the middle")},     {"right", Text::tr("Middle right")},
            {"bottom-left", Text::tr("Bottom left")},  {"bottom", Text::tr("Bottom centre")},
            {"bottom-right", Text::tr("Bottom right")}};
}

Bitmap Watermark::read(const QString &path)
{
    return lastOrMade(hashOf(path, versionOfFile(path)), [&] {
        SourcePointer source;
        if (const QString error = failureOf([&] { source = decode(path); }); !source)
            refuse(error);
        if (source->sensor)
            refuse(Text::tr("%1: a raw cannot be a watermark").arg(path));
        if (double(source->size().width()) * source->size().height() > mostMegapixels * 1e6)
            refuse(
                Text::tr("%1: a watermark may have at most %2 megapixels").arg(path, QString::number(mostMegapixels)));
        return markOf(*source);
    });
}

Bitmap Watermark::lettering(const QString &text)
{
    constexpr int mostLetters = 200;
    const QString line = text.simplified();
    if (line.isEmpty())
        return {};
    if (line.size() > mostLetters)
        refuse(Text::tr("the text may have at most %1 letters").arg(mostLetters));
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        refuse(Text::tr("this program has no fonts"));
    return lastOrMade(hashOf(line), [&] {
        const auto image = std::make_shared<QImage>(drawn(line));
        Source source;
        source.pixels = Bitmap(image->size(), 4, Sample::UInt8, {image, reinterpret_cast<std::byte *>(image->bits())},
                               image->bytesPerLine());
        return markOf(source);
    });
}

void Watermark::drawOn(const Bitmap &pixels, const Profile &profile) const
{
    if (picture.isNull())
        return;
    const QSize whole = pixels.size();
    const int edge = std::max(whole.width(), whole.height());
    const int inset = std::min(qRound(0.02 * edge), std::min(whole.width(), whole.height()) / 8);
    const QSize room = whole - QSize(2 * inset, 2 * inset);
    const QSizeF box = QSizeF(size * edge, size * edge).boundedTo(room);
    const Bitmap mark(QSizeF(picture.size()).scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), 4,
                      Sample::Float32);
    resize(picture, mark);
    const QSize spare = room - mark.size();
    const Bitmap under = pixels.part(
        {QPoint(inset + spare.width() * (position % 3) / 2, inset + spare.height() * (position / 3) / 2), mark.size()});
    forEachInParallel(mark.size().height(),
                      [&](int y, int) { blendRow(mark.row<float>(y), float(opacity), under, y, profile); });
}

} // namespace calotype
