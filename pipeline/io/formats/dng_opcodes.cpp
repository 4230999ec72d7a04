#include "pipeline/io/formats/dng_opcodes.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <cmath>

namespace calotype {

QString DngOpcode::skippedNotice() const
{
    static const QStringList names =
        QStringLiteral("WarpRectilinear WarpFisheye FixVignetteRadial FixBadPixelsConstant FixBadPixelsList TrimBounds "
                       "MapTable MapPolynomial GainMap DeltaPerRow DeltaPerColumn ScalePerRow ScalePerColumn "
                       "WarpRectilinear2")
            .split(u' ');
    return Text::tr("The file requires a correction that was not applied (DNG opcode %1), so the picture may be wrong.")
        .arg(names.value(qsizetype(id) - 1, QString::number(id)));
}

std::vector<DngOpcode> readOpcodes(const QByteArray &list)
{
    constexpr quint32 mostOpcodes = 256;
    QDataStream in(list);
    quint32 count = 0;
    in >> count;
    std::vector<DngOpcode> opcodes;
    while (opcodes.size() < count) {
        quint32 id = 0;
        quint32 version = 0;
        quint32 flags = 0;
        quint32 bytes = 0;
        in >> id >> version >> flags >> bytes;
        requireValidOpcode(in.status() == QDataStream::Ok && bytes <= in.device()->bytesAvailable());
        if (opcodes.size() == mostOpcodes)
            throw Error(Text::tr("a DNG with more than %1 opcodes in a list is not supported").arg(mostOpcodes));
        opcodes.push_back({id, (flags & 1) != 0, in.device()->read(bytes)});
    }
    return opcodes;
}

void requireValidOpcode(bool isValid)
{
    if (!isValid)
        throw InvalidOpcode(damaged(Text::tr("its gain maps or other opcodes are not valid")));
}

namespace {

// Held to what no picture exceeds, and no sum of two overflows.
int readLength(QDataStream &in)
{
    quint32 length = 0;
    in >> length;
    requireValidOpcode(in.status() == QDataStream::Ok);
    return int(std::min<quint32>(length, 1'000'000'000));
}

} // namespace

QRect readOpcodeRect(QDataStream &in)
{
    const int top = readLength(in);
    const int left = readLength(in);
    const int bottom = readLength(in);
    const int right = readLength(in);
    requireValidOpcode(bottom >= top && right >= left);
    return {left, top, right - left, bottom - top};
}

std::vector<float> readOpcodeFloats(QDataStream &in, double count)
{
    requireValidOpcode(in.status() == QDataStream::Ok &&
                       count * sizeof(float) <= double(in.device()->bytesAvailable()));
    std::vector<float> values(static_cast<std::size_t>(count));
    in.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (float &value : values) {
        in >> value;
        requireValidOpcode(std::isfinite(value));
    }
    return values;
}

OpcodeArea OpcodeArea::read(QDataStream &in, QSize image)
{
    OpcodeArea area{.rect = readOpcodeRect(in)};
    area.plane = readLength(in);
    area.planes = readLength(in);
    area.pitch.setHeight(readLength(in));
    area.pitch.setWidth(readLength(in));
    requireValidOpcode(!area.pitch.isEmpty());
    if (area.rect.isEmpty())
        area.rect = {{}, image};
    return area;
}

} // namespace calotype
