#include "pipeline/metadata/jxl_boxes.h"

#include <QFile>
#include <QtEndian>

#include <jxl/decode_cxx.h>

namespace calotype {

JxlBoxes JxlBoxes::of(const QString &path)
{
    constexpr qsizetype mostBytes = 16 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.peek(8).endsWith("JXL "))
        return {};
    const QByteArray bytes = file.readAll();
    const JxlDecoderPtr decoder = JxlDecoderMake(nullptr);
    JxlDecoderSubscribeEvents(decoder.get(), JXL_DEC_BOX);
    JxlDecoderSetDecompressBoxes(decoder.get(), JXL_TRUE);
    JxlDecoderSetInput(decoder.get(), reinterpret_cast<const std::uint8_t *>(bytes.data()), bytes.size());
    JxlDecoderCloseInput(decoder.get());

    JxlBoxes boxes;
    for (QByteArray *filling = nullptr;;) {
        const JxlDecoderStatus status = JxlDecoderProcessInput(decoder.get());
        if (filling)
            filling->chop(qsizetype(JxlDecoderReleaseBoxBuffer(decoder.get())));
        std::array<char, 4> type{};
        if (status != JXL_DEC_BOX || JxlDecoderGetBoxType(decoder.get(), type.data(), JXL_TRUE) != JXL_DEC_SUCCESS)
            break;
        const std::string_view name(type.data(), type.size());
        filling = name == "Exif" ? &boxes.exif : name == "xml " ? &boxes.xmp : nullptr;
        if (filling) {
            filling->resize(mostBytes);
            JxlDecoderSetBoxBuffer(decoder.get(), reinterpret_cast<std::uint8_t *>(filling->data()), mostBytes);
        }
    }
    // The box begins with the offset of the TIFF structure.
    boxes.exif = boxes.exif.size() < 4 ? QByteArray()
                                       : boxes.exif.mid(qsizetype(4) + qFromBigEndian<quint32>(boxes.exif.data()));
    return boxes;
}

} // namespace calotype
