#include "pipeline/io/formats/dng_tags.h"

#include "pipeline/io/formats/dng_tag_numbers.h"
#include "pipeline/io/formats/tiff_file.h"

#include <QList>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// It may be in the first directory or in the raw one. The second version takes the place of the first.
void findGainTable(const TiffFile &tiff, DngTags &tags)
{
    for (const ttag_t tag : {dng_tag::ProfileGainTableMap2, dng_tag::ProfileGainTableMap}) {
        if (const QByteArray table = tags.isGainTable2 ? QByteArray() : tiff.blob(tag); !table.isEmpty()) {
            tags.gainTable = table;
            tags.isGainTable2 = tag == dng_tag::ProfileGainTableMap2;
        }
    }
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
    tags.orientation = tiff.field<quint16>(TIFFTAG_ORIENTATION);
    tags.asShotNeutral = tiff.numbers(TIFFTAG_ASSHOTNEUTRAL);
    if (const auto *white = tiff.field<const float *>(TIFFTAG_ASSHOTWHITEXY);
        white && white[1] > 0 && tags.asShotNeutral.empty())
        tags.asShotWhite = Chromaticity{white[0], white[1]};
    findGainTable(tiff, tags);
    if (goToRawDirectory(tiff)) {
        tags.opcodeList1 = tiff.blob(dng_tag::OpcodeList1);
        tags.opcodeList2 = tiff.blob(dng_tag::OpcodeList2);
        tags.opcodeList3 = tiff.blob(dng_tag::OpcodeList3);
        findGainTable(tiff, tags);
    }
    return tags;
}

} // namespace calotype
