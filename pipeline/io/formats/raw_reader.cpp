#include "pipeline/core/text.h"
#include "pipeline/io/formats/dng_opcodes.h"
#include "pipeline/io/formats/dng_reader.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/raw_colour.h"
#include "pipeline/io/formats/raw_file.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/io/reading.h"

#include <QFile>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>

namespace calotype {
namespace {

class Raw : public RawFile {
public:
    using RawFile::RawFile;

    QSize visibleSize() const { return {imgdata.sizes.width, imgdata.sizes.height}; }

    // Whether the unpacked data is a plain mosaic of square photosites in three colours.
    bool isMosaic()
    {
        return imgdata.rawdata.raw_image && imgdata.idata.colors == 3 && !is_fuji_rotated() &&
               !is_phaseone_compressed() && std::abs(imgdata.sizes.pixel_aspect - 1) <= 0.005;
    }

    // The colours of the crop's first 6 x 6 block, if it is an X-Trans mosaic.
    std::optional<std::array<int, 36>> xTrans()
    {
        if (!isMosaic() || imgdata.idata.filters != LIBRAW_XTRANS)
            return {};
        const QPoint corner = crop().topLeft();
        std::array<int, 36> colours{};
        for (int site = 0; site < 36; ++site)
            colours[site] = COLOR((corner.y() + site / 6) % 6, (corner.x() + site % 6) % 6);
        const auto count = [&](int colour) { return std::ranges::count(colours, colour); };
        return count(0) == 8 && count(1) == 20 && count(2) == 8 ? std::optional(colours) : std::nullopt;
    }

    bool isBayer()
    {
        if (const unsigned filters = imgdata.idata.filters; !isMosaic() || filters != (filters & 0xff) * 0x01010101U)
            return false;
        std::string pattern;
        for (int site = 0; site < 4; ++site)
            pattern += imgdata.idata.cdesc[FC(site / 2, site % 2)];
        return pattern == "RGGB" || pattern == "GRBG" || pattern == "GBRG" || pattern == "BGGR";
    }

    bool isPanasonicRaw() const { return libraw_internal_data.unpacker_data.is_pana_raw != 0; }

    // Panasonic's cameras and some compacts mark them with a zero.
    bool marksDeadPhotosites() const { return libraw_internal_data.internal_output_params.zero_is_bad != 0; }

    // Where a DNG's crop and black pattern count from, within the visible area: LibRaw rounds odd margins up.
    QPoint activeCorner() const
    {
        const tiff_ifd_t *directory = dngDirectory();
        if (!directory || directory->t_vwidth <= 0)
            return {};
        return {std::clamp(directory->t_lm - imgdata.sizes.left_margin, -5, 0),
                std::clamp(directory->t_tm - imgdata.sizes.top_margin, -5, 0)};
    }

    QSize activeSize() const
    {
        const tiff_ifd_t *directory = dngDirectory();
        return directory && directory->t_vwidth > 0 && directory->t_vheight > 0
                   ? QSize(directory->t_vwidth, directory->t_vheight)
                   : visibleSize();
    }

    // The picture, within the visible area.
    QRect crop() { return imgdata.idata.dng_version ? defaultCrop() : makersCrop(); }

private:
    // LibRaw's visible area changes with its version, and has the masked border of a camera that it does not know.
    // A much smaller area is an aspect ratio that was chosen in the camera, and would cut the rest off for good.
    QRect makersCrop()
    {
        constexpr double leastShare = 0.9;
        const QRect whole({}, visibleSize());
        const QRect stated = makersArea().translated(-imgdata.sizes.left_margin, -imgdata.sizes.top_margin) & whole;
        const bool isMost =
            stated.width() > leastShare * whole.width() && stated.height() > leastShare * whole.height();
        return isMosaic() && isMost ? stated : whole;
    }

    QRect defaultCrop() const
    {
        const QRect whole({}, visibleSize());
        const tiff_ifd_t *directory = dngDirectory();
        if (!directory || !(directory->dng_levels.parsedfields & LIBRAW_DNGFM_CROPSIZE))
            return whole;
        const auto number = [directory](int index) { return quint16(directory->dng_levels.default_crop[index]); };
        const QRect stated = QRect(number(0), number(1), number(2), number(3)).translated(activeCorner());
        return stated.intersects(whole) ? stated & whole : whole;
    }

    const tiff_ifd_t *dngDirectory() const
    {
        for (const tiff_ifd_t &directory : std::span(tiff_ifd, libraw_internal_data.identify_data.tiff_nifds))
            if (imgdata.idata.dng_version && directory.offset == libraw_internal_data.unpacker_data.data_offset)
                return &directory;
        return nullptr;
    }
};

// LibRaw's black is the sum of a common level, one for each colour, and a repeating pattern.
BlackLevels blackOf(Raw &raw)
{
    const libraw_colordata_t &colour = raw.imgdata.color;
    const int rows = int(colour.cblack[4]);
    const int columns = int(colour.cblack[5]);
    const bool hasPattern = rows > 0 && columns > 0;
    BlackLevels black{hasPattern ? QSize(std::lcm(6, columns), std::lcm(6, rows)) : QSize(6, 6), {}};
    // Where the pattern starts, moved by whole periods of any mosaic so as not to be negative.
    const QPoint start = raw.activeCorner() + QPoint(6, 6);
    for (int y = 0; y < black.repeat.height(); ++y)
        for (int x = 0; x < black.repeat.width(); ++x)
            black.pattern.push_back(float(colour.black + colour.cblack[raw.COLOR(start.y() + y, start.x() + x)] +
                                          (hasPattern ? colour.cblack[6 + y % rows * columns + x % columns] : 0)));
    return black;
}

// Outside DNGs LibRaw's maximum is often just the largest code, which the sensor never reaches, and clipped areas
// would turn magenta. The maker's note then has the level at which it stops being linear.
float whiteLevel(const Raw &raw, float black)
{
    const libraw_colordata_t &colour = raw.imgdata.color;
    // From 0.21 on LibRaw takes a little off Panasonic's limit if that is the largest code. Edits must not move.
    const auto asStated = [isPanasonic = raw.isPanasonicRaw()](qint64 level) {
        return float(!isPanasonic ? level : level == 4079 ? 4095 : level == 16319 ? 16383 : level);
    };
    const float maximum = asStated(colour.maximum);
    const float linear = asStated(*std::min_element(colour.linear_max, colour.linear_max + 3));
    const bool credible = !raw.imgdata.idata.dng_version && linear > (black + maximum) / 2 && linear < maximum;
    return credible ? linear : maximum;
}

// Gives each zero in a Bayer mosaic the mean of its nearest live neighbours of the same colour.
void fillDeadPhotosites(const Bitmap &mosaic)
{
    const int width = mosaic.size().width();
    for (int y = 0; y < mosaic.size().height(); ++y) {
        auto *row = mosaic.row<quint16>(y);
        for (quint16 *dead = row; (dead = std::find(dead, row + width, 0)) != row + width; ++dead) {
            int sum = 0;
            int count = 0;
            for (const QPoint step : {QPoint(-2, 0), QPoint(2, 0), QPoint(0, -2), QPoint(0, 2)}) {
                const QPoint site = QPoint(int(dead - row), y) + step;
                const int value = mosaic.rect().contains(site) ? mosaic.row<quint16>(site.y())[site.x()] : 0;
                sum += value;
                count += int(value > 0);
            }
            *dead = quint16(sum / std::max(count, 1));
        }
    }
}

Bitmap mosaicOf(const std::shared_ptr<Raw> &raw, Sensor &sensor, const BlackLevels &black)
{
    const QRect crop = raw->crop();
    for (int index = 0; !sensor.xTrans && index < 4; ++index) {
        const QPoint place(index % 2, index / 2);
        if (raw->FC(crop.y() + place.y(), crop.x() + place.x()) == 0)
            sensor.red = place;
    }
    sensor.white = whiteLevel(*raw, black.pattern.front());

    const libraw_image_sizes_t &sizes = raw->imgdata.sizes;
    const Bitmap whole({sizes.raw_width, sizes.raw_height}, 1, Sample::UInt16,
                       {raw, reinterpret_cast<std::byte *>(raw->imgdata.rawdata.raw_image)}, sizes.raw_pitch);
    const QRect area = crop.translated(sizes.left_margin, sizes.top_margin) & whole.rect();
    checkedSize(area.width(), area.height());
    const Bitmap mosaic = whole.part(area);
    if (raw->marksDeadPhotosites() && !sensor.xTrans)
        fillDeadPhotosites(mosaic);
    black.applyTo(sensor, mosaic, crop.topLeft() - raw->activeCorner());
    return mosaic;
}

// LibRaw's demosaic, to linear RGB from 0 to 65535. Three colours are left as the file has them; four become
// balanced sRGB.
Bitmap demosaicked(Raw &raw)
{
    const QSize visible = raw.visibleSize();
    const QRect crop = raw.crop();
    libraw_output_params_t &options = raw.imgdata.params;
    const bool fourColours = raw.imgdata.idata.colors == 4;
    options.output_color = fourColours ? 1 : 0;
    options.use_camera_wb = fourColours ? 1 : 0;
    if (!fourColours) {
        std::ranges::fill(options.user_mul, 1);
        // Or LibRaw would undo that balance by raising the other colours, and clip a stop of highlights.
        raw.imgdata.rawdata.color.as_shot_wb_applied = 0;
    }
    options.output_bps = 16;
    options.gamm[0] = options.gamm[1] = 1;
    options.no_auto_bright = 1;
    options.adjust_maximum_thr = 0;
    options.user_flip = 0;
    // 2 is PPG, or for X-Trans one pass of Markesteijn's method, which refuses small pictures. 1 is VNG.
    options.user_qual = std::min(visible.width(), visible.height()) < LIBRAW_AHD_TILE ? 1 : 2;
    // LibRaw shortens the range by the least of four black levels, even if the fourth is unused and zero.
    if (unsigned *black = raw.imgdata.rawdata.color.cblack; !fourColours && black[3] == 0)
        black[3] = *std::min_element(black, black + raw.imgdata.idata.colors);
    Raw::check(raw.dcraw_process());

    int width = 0;
    int height = 0;
    int channels = 0;
    int bits = 0;
    raw.get_mem_image_format(&width, &height, &channels, &bits);
    Bitmap pixels(checkedSize(width, height), 3, Sample::UInt16);
    if (channels != 1 && channels != 3)
        Raw::check(LIBRAW_FILE_UNSUPPORTED);
    Raw::check(raw.copy_mem_image(pixels.row(0), int(pixels.rowBytes()), 0));
    for (int y = 0; channels == 1 && y < height; ++y) {
        auto *row = pixels.row<quint16>(y);
        for (int x = 3 * width - 1; x > 0; --x)
            row[x] = row[x / 3];
    }
    return pixels.size() == visible ? pixels.part(crop) : pixels;
}

bool isBigTiffDng(const QByteArray &bytes)
{
    if (!bytes.left(4).contains('+'))
        return false;
    const TiffFile file(bytes, "r");
    return file.handle() && !file.blob(TIFFTAG_DNGVERSION).isEmpty();
}

// LibRaw counts a scanner's infrared as a colour, and then passes over the white balance.
Sensor sensorOf(LibRaw &raw, const DngTags &tags, const std::optional<DngLayout> &layout)
{
    int &colours = raw.imgdata.idata.colors;
    if (const int stated = layout && layout->pattern.isEmpty() ? layout->channels : 3; layout && colours != stated) {
        colours = stated;
        for (std::size_t colour = 0; tags.asShotNeutral.size() >= 3 && colour < 3; ++colour)
            raw.imgdata.color.cam_mul[colour] = float(1 / std::max(tags.asShotNeutral[colour], 1e-9));
    }
    Sensor sensor = cameraColourOf(raw, tags);
    sensor.isMonochrome = colours == 1;
    sensor.baselineExposure = tags.baselineExposure;
    return sensor;
}

DngFrame readWithLibRaw(const std::shared_ptr<Raw> &raw, DngTags &tags, Source &source)
{
    checkedSize(raw->imgdata.sizes.raw_width, raw->imgdata.sizes.raw_height);
    raw->unpackSamples();
    if (raw->error_count() > 0)
        source.notices += decoderErrorsNotice(raw->error_count());
    Sensor &sensor = source.sensor.emplace(sensorOf(*raw, tags, {}));
    sensor.xTrans = raw->xTrans();
    // LibRaw's own development changes these.
    const DngFrame frame{raw->activeSize(), raw->crop().topLeft() - raw->activeCorner()};
    source.pixels = sensor.xTrans || raw->isBayer() ? mosaicOf(raw, sensor, blackOf(*raw)) : demosaicked(*raw);
    addDngCorrections(tags, frame, source);
    return frame;
}

} // namespace

// Of a DNG with a usual sensor LibRaw gives only the colour, which it does even if it has no decoder for the samples.
std::optional<Source> readRaw(const QByteArray &bytes, QSizeF pictureSize)
{
    const auto raw = std::make_shared<Raw>(bytes);
    const bool isOpen = raw->open();
    const bool isDng = raw->imgdata.idata.dng_version != 0;
    const TiffFile file(isDng ? bytes : QByteArray(), "r");
    std::optional<DngLayout> layout = DngLayout::of(file);
    if (!layout && !isOpen) {
        if (isBigTiffDng(bytes))
            throw Error(Text::tr("a DNG in the BigTIFF format is not supported"));
        if (pictureSize.isEmpty() && raw->isFromUnknownCamera())
            throw raw->unknownCamera();
        return {};
    }
    const QSizeF size = layout ? layout->size : raw->visibleSize();
    if (size.width() * size.height() < 2 * pictureSize.width() * pictureSize.height())
        return {};

    DngTags tags = isDng ? DngTags::of(TiffFile(bytes, "r")) : DngTags();
    Source source;
    const int flip = raw->imgdata.sizes.flip;
    source.orientation =
        isOpen ? Orientation{.mirrorX = (flip & 1) != 0, .mirrorY = (flip & 2) != 0, .transpose = (flip & 4) != 0}
               : Orientation::fromExif(tags.orientation);
    source.sceneReferred = true;
    if (layout) {
        source.sensor = sensorOf(*raw, tags, layout);
        if (!isOpen && layout->compression == DngLayout::JpegXl && !source.sensor->hasMatrix)
            throw RawFile::cannotRead(Text::tr("a DNG with JPEG XL compression"));
        // libtiff drops a table that has an entry for every 16-bit value.
        if (const std::span curve = raw->imgdata.color.curve;
            layout->linearization.empty() && !std::ranges::equal(curve, std::views::iota(0, int(curve.size()))))
            layout->linearization.assign(curve.begin(), curve.end());
    }
    const DngFrame frame = layout ? readDngPixels(file, *layout, tags, source) : readWithLibRaw(raw, tags, source);
    readLensData(source, {bytes, raw->imgdata.idata.make, isDng, readOpcodes(tags.opcodeList3),
                          QRectF(-frame.corner, frame.size)});
    return source;
}

Sensor readRawSensor(const QString &path)
{
    const auto raw = std::make_unique<LibRaw>();
    const int status = raw->open_file(QFile::encodeName(path).constData());
    QFile file(path);
    const bool hasTags = raw->imgdata.idata.dng_version && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    const std::optional<DngLayout> layout = hasTags ? DngLayout::of(TiffFile(file, "r")) : std::nullopt;
    if (!layout)
        Raw::check(status);
    return sensorOf(*raw, hasTags && file.reset() ? DngTags::of(TiffFile(file, "r")) : DngTags(), layout);
}

Source readKnownRaw(const QByteArray &bytes)
{
    if (const std::optional<Source> raw = readRaw(bytes))
        return *raw;
    throw unknownRaw();
}

} // namespace calotype
