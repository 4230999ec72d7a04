#include "pipeline/io/formats/dng_tags.h"

#include "pipeline/io/formats/tiff_file.h"

#include <QList>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr ttag_t opcodeList2Tag = 51009;
constexpr ttag_t opcodeList3Tag = 51022;

// The values of a tag that has any number of them. Empty if libtiff holds it as another type.
template <typename Value>
std::vector<Value> listOf(TIFF *tiff, ttag_t tag)
{
    const TIFFField *field = TIFFFindField(tiff, tag, TIFF_ANY);
    if (!field || !TIFFFieldPassCount(field) || TIFFFieldSetGetSize(field) != sizeof(Value))
        return {};
    const auto read = [&](auto count) {
        const Value *values = nullptr;
        return TIFFGetField(tiff, tag, &count, &values) && values ? std::vector<Value>(values, values + count)
                                                                  : std::vector<Value>();
    };
    if (TIFFFieldReadCount(field) == TIFF_VARIABLE2)
        return read(0U);
    return read(quint16());
}

std::optional<BlackLevels> blackOf(const TiffFile &file)
{
    TIFF *tiff = file.handle();
    BlackLevels black{.pattern = listOf<float>(tiff, TIFFTAG_BLACKLEVEL),
                      .columns = listOf<float>(tiff, TIFFTAG_BLACKLEVELDELTAH),
                      .rows = listOf<float>(tiff, TIFFTAG_BLACKLEVELDELTAV)};
    if (black.pattern.empty() && !(black.columns.empty() && black.rows.empty()))
        black.pattern = {0};
    else if (const auto *repeat = file.field<const quint16 *>(TIFFTAG_BLACKLEVELREPEATDIM))
        black.repeat = {repeat[1], repeat[0]};

    const auto isSound = [](const std::vector<float> &levels) {
        return std::ranges::all_of(levels, [](float level) { return std::abs(level) < 65536; });
    };
    if (file.field<quint16>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP || black.pattern.empty() ||
        black.pattern.size() != std::size_t(black.repeat.width()) * black.repeat.height() || !isSound(black.pattern) ||
        !isSound(black.columns) || !isSound(black.rows))
        return {};
    return black;
}

} // namespace

// It is the first directory, or one of those below that.
bool goToRawDirectory(const TiffFile &file)
{
    const auto isRaw = [&] {
        const auto photometric = file.field<quint16>(TIFFTAG_PHOTOMETRIC);
        return file.field<quint32>(TIFFTAG_SUBFILETYPE) == 0 &&
               (photometric == PHOTOMETRIC_CFA || photometric == photometricLinearRaw);
    };
    quint16 count = 0;
    const toff_t *offsets = nullptr;
    TIFFGetField(file.handle(), TIFFTAG_SUBIFD, &count, &offsets);
    const QList<toff_t> below(offsets, offsets + count); // Moving to another directory frees libtiff's list.
    return isRaw() || std::ranges::any_of(
                          below, [&](toff_t offset) { return TIFFSetSubDirectory(file.handle(), offset) && isRaw(); });
}

DngTags DngTags::of(const TiffFile &tiff)
{
    DngTags tags;
    if (!tiff.handle())
        return tags;
    if (const auto stops = tiff.field<float>(TIFFTAG_BASELINEEXPOSURE); std::isfinite(stops))
        tags.baselineExposure = stops;
    if (const auto *white = tiff.field<const float *>(TIFFTAG_ASSHOTWHITEXY);
        white && white[1] > 0 && listOf<float>(tiff.handle(), TIFFTAG_ASSHOTNEUTRAL).empty())
        tags.asShotWhite = Chromaticity{white[0], white[1]};
    if (goToRawDirectory(tiff)) {
        tags.black = blackOf(tiff);
        tags.pattern = listOf<quint8>(tiff.handle(), TIFFTAG_CFAPATTERN);
        const std::vector<char> opcodes = listOf<char>(tiff.handle(), opcodeList2Tag);
        tags.opcodeList2 = {opcodes.data(), qsizetype(opcodes.size())};
        const std::vector<char> last = listOf<char>(tiff.handle(), opcodeList3Tag);
        tags.opcodeList3 = {last.data(), qsizetype(last.size())};
    }
    return tags;
}

} // namespace calotype
