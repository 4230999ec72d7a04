#include "pipeline/io/formats/dng_opcodes.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"

#include <QDataStream>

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
        if (in.status() != QDataStream::Ok || bytes > in.device()->bytesAvailable())
            throw damaged(Text::tr("its gain maps or other opcodes are not valid"));
        if (opcodes.size() == mostOpcodes)
            throw Error(Text::tr("a DNG with more than %1 opcodes in a list is not supported").arg(mostOpcodes));
        opcodes.push_back({id, (flags & 1) != 0, in.device()->read(bytes)});
    }
    return opcodes;
}

} // namespace calotype
