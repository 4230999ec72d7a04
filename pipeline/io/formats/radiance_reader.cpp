#include "pipeline/core/text.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

#include <QTextStream>

#include <stb/stb_image.h>

namespace calotype {
namespace {

// stb does not notice the end of a file, and the zeros that it assumes there are runs of no length, which never end.
// So beyond the end it is given long runs.
struct Input {
    QByteArrayView rest;
    bool ranOut = false;

    static int read(void *self, char *data, int size)
    {
        constexpr int pixelBytes = 4; // It asks for more than this only to fill its buffer.
        auto &[rest, ranOut] = *static_cast<Input *>(self);
        if (rest.isEmpty() || (size <= pixelBytes && rest.size() < size)) {
            ranOut = true;
            *data = '\xff';
            return 1;
        }
        const qsizetype count = std::min<qsizetype>(size, rest.size());
        std::copy_n(rest.data(), count, data);
        rest = rest.sliced(count);
        return int(count);
    }
};

// Without them, or with the zeros that some programs write, pictures are in practice sRGB's.
Primaries primariesIn(const QByteArray &header)
{
    const QByteArray key = "\nPRIMARIES=";
    if (!header.contains(key))
        return srgbPrimaries;
    QTextStream numbers(header.sliced(header.lastIndexOf(key) + key.size()));
    Primaries primaries;
    for (Chromaticity *point : {&primaries.red, &primaries.green, &primaries.blue, &primaries.white})
        numbers >> point->x >> point->y;
    return primaries.white.y > 0 ? primaries : srgbPrimaries;
}

} // namespace

Source readRadiance(const QByteArray &bytes)
{
    const qsizetype headerBytes = bytes.indexOf("\n\n");
    if (headerBytes < 0 || bytes.indexOf('\n', headerBytes + 2) < 0)
        throw cutOff();
    int width = 0;
    int height = 0;
    const int mostBytes = int(std::min<qsizetype>(bytes.size(), std::numeric_limits<int>::max()));
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc *>(bytes.data()), mostBytes, &width, &height, nullptr))
        throw Error(Text::tr("only RGBE with rows from the top is supported in Radiance HDR"));
    const QSize size = checkedSize(width, height);
    // A run of 127 pixels takes at least 8 bytes. stb would fill all the picture before the end is noticed.
    if (bytes.size() < qint64(width) * height / 16)
        throw cutOff();

    Input input{bytes};
    const stbi_io_callbacks callbacks{Input::read, nullptr,
                                      [](void *self) { return int(static_cast<Input *>(self)->ranOut); }};
    float *light = stbi_loadf_from_callbacks(&callbacks, &input, &width, &height, nullptr, 3);
    const std::shared_ptr<std::byte> first(reinterpret_cast<std::byte *>(light), stbi_image_free);
    if (input.ranOut)
        throw cutOff();
    if (!first)
        throw damaged(QString::fromLatin1(stbi_failure_reason()));

    Source source;
    source.pixels = Bitmap(size, 3, Sample::Float32, first, 3 * sizeof(float) * size.width());
    source.sceneReferred = true;
    assignCodedProfile(source, primariesIn(bytes.first(headerBytes)), Transfer::Linear);
    return source;
}

} // namespace calotype
