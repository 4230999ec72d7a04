#include "pipeline/operators/spots/fill.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <zlib.h>

// The text is base64 of what qCompress() makes of big-endian 32-bit integers: the version, the picture's width and
// height, the stroke's checksum and the cell's side; then for each run how far it starts from the end of the last
// across and down, its length, and its offset across and down.
namespace calotype::local {
namespace {

constexpr qint32 version = 1;
constexpr int longestSide = 1 << 20;

void require(bool holds)
{
    if (!holds)
        refuse(Text::tr("it is damaged; leave it out to have the stroke filled afresh"));
}

// qUncompress() would go on past the stated size.
QByteArray inflated(const QByteArray &bytes)
{
    constexpr uLongf mostBytes = 32 << 20;
    require(bytes.size() > 4);
    uLongf size = qFromBigEndian<quint32>(bytes.data());
    require(size <= mostBytes);
    QByteArray plain(qsizetype(size), Qt::Uninitialized);
    require(uncompress(reinterpret_cast<Bytef *>(plain.data()), &size,
                       reinterpret_cast<const Bytef *>(bytes.data() + 4), bytes.size() - 4) == Z_OK);
    return plain.first(qsizetype(size));
}

Fill unpacked(const QString &text)
{
    QDataStream stream(inflated(QByteArray::fromBase64(text.toLatin1())));
    const auto next = [&](int low, int high) {
        qint32 number = 0;
        stream >> number;
        require(stream.status() == QDataStream::Ok && number >= low && number <= high);
        return number;
    };
    next(version, version);
    Fill fill{.picture = {next(1, longestSide), next(1, longestSide)}, .text = text};
    stream >> fill.stroke;
    fill.cell = next(1, Fill::largestCell);
    const int columns = fill.picture.width() / fill.cell + 1;
    const int rows = fill.picture.height() / fill.cell + 1;
    for (QPoint end; !stream.atEnd();) {
        const QPoint gap{next(-end.x(), columns - 1 - end.x()), next(0, rows - 1 - end.y())};
        require(gap.y() > 0 || gap.x() >= 0);
        const QPoint first = end + gap;
        fill.runs.push_back({first, next(1, columns - first.x()), {next(-columns, columns), next(-rows, rows)}});
        end = first + QPoint(fill.runs.back().length, 0);
        fill.bounds |= QRect(first, end - QPoint(1, 0));
    }
    return fill;
}

} // namespace

bool Fill::covers(QPoint pixel) const
{
    return std::ranges::any_of(
        runs, [&](const Run &run) { return QRect(run.first * cell, QSize(run.length, 1) * cell).contains(pixel); });
}

// Each step of a history has most of the fills of the step before.
std::shared_ptr<const Fill> Fill::parse(const QString &text)
{
    static Cache<Fill, QString> recent(600, 2'000'000, [](const Fill &fill) { return fill.runs.size(); });
    return recent.get(text, [&] { return unpacked(text); });
}

std::shared_ptr<const Fill> Fill::packed() &&
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << version << picture << stroke << cell;
    QPoint end;
    for (const Run &run : runs) {
        stream << run.first - end << run.length << run.offset;
        end = run.first + QPoint(run.length, 0);
        bounds |= QRect(run.first, end - QPoint(1, 0));
    }
    text = QString::fromLatin1(qCompress(bytes).toBase64());
    return std::make_shared<const Fill>(std::move(*this));
}

} // namespace calotype::local
