#include "pipeline/io/formats/raw_file.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <numeric>

namespace calotype {

Error RawFile::cannotRead(const QString &what)
{
    const QString remedy = LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 22)
                               ? Text::tr("convert the file with Adobe DNG Converter")
                               : Text::tr("for a newer LibRaw, build Calotype with ./run where micromamba is "
                                          "installed; or convert the file with Adobe DNG Converter");
    return Error(Text::tr("%1 is not supported by LibRaw %2; %3")
                     .arg(what, QString::fromLatin1(LibRaw::version()).section(u'-', 0, 0), remedy));
}

// Many of LibRaw's decoders make up pixels when the data ends. This counts the bytes that they ask for in vain.
class RawFile::Stream : public LibRaw_buffer_datastream {
public:
    explicit Stream(QByteArrayView bytes)
        : LibRaw_buffer_datastream(const_cast<char *>(bytes.constData()), bytes.size())
    {
    }

    int read(void *data, std::size_t itemBytes, std::size_t items) override
    {
        m_missing += std::max<qint64>(0, tell() + qint64(itemBytes * items) - size());
        const int count = LibRaw_buffer_datastream::read(data, itemBytes, items);
        if (count > 0 || !m_isEndless)
            return count;
        // Asked for nothing, it is at the end of a block, where LibRaw would put a zero. Endless zeros would be one
        // endless code.
        const std::size_t made = std::max<std::size_t>(items, 1);
        std::memset(data, items == 0 ? 0 : 0xff, itemBytes * made);
        return int(made);
    }
    int eof() override { return m_isEndless ? 0 : LibRaw_buffer_datastream::eof(); }
    int get_char() override
    {
        const int byte = LibRaw_buffer_datastream::get_char();
        if (byte < 0)
            ++m_missing;
        return byte;
    }
    // From now on it makes up bytes where there are none.
    void makeEndless() { m_isEndless = true; }
    qint64 takeMissing() { return std::exchange(m_missing, 0); }

private:
    qint64 m_missing = 0;
    bool m_isEndless = false;
};

RawFile::RawFile(const QByteArray &bytes) : m_bytes(bytes), m_stream(std::make_unique<Stream>(bytes))
{
    set_dataerror_handler(nullptr, nullptr); // The default one prints.
    // Enough for as many pixels as we take, in four channels. The default stops a linear DNG at 268 megapixels.
    constexpr unsigned megabytes = 8192;
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
    imgdata.rawparams.max_raw_memory_mb = megabytes;
#else
    imgdata.params.max_raw_memory_mb = megabytes;
#endif
}

RawFile::~RawFile()
{
    recycle_datastream();
}

bool RawFile::open()
{
    // Some versions of LibRaw go on to round the areas' corners to a whole period of the mosaic. Stored edits must
    // not shift with an upgrade.
    callbacks.post_identify_cb = [](void *library) {
        auto *self = static_cast<RawFile *>(static_cast<LibRaw *>(library));
        self->m_makersArea = self->statedArea();
    };
    const bool isRaw = open_datastream(m_stream.get()) == LIBRAW_SUCCESS;
    m_stream->takeMissing();
    if (isRaw)
        revealMakersArea();
    return isRaw;
}

void RawFile::check(int status)
{
    if (status == LIBRAW_UNSUFFICIENT_MEMORY)
        throw std::bad_alloc();
    if (status == LIBRAW_FILE_UNSUPPORTED)
        throw Error(Text::tr("this kind of raw is not supported"));
    if (status != LIBRAW_SUCCESS)
        throw damaged(QString::fromLatin1(LibRaw::strerror(status)));
}

// Its list has the names that cameras are sold under, and its table of matrices those that they write.
bool RawFile::isFromUnknownCamera() const
{
    const QString model = QString::fromLatin1(imgdata.idata.model);
    const auto isIt = [&](const char *name) { return QString::fromLatin1(name).contains(model, Qt::CaseInsensitive); };
    return !imgdata.idata.dng_version && imgdata.color.cam_xyz[0][0] == 0 &&
           std::none_of(cameraList(), cameraList() + cameraCount(), isIt);
}

Error RawFile::unknownCamera() const
{
    const QString camera = QString::fromLatin1(imgdata.idata.make) + u' ' + QString::fromLatin1(imgdata.idata.model);
    return cannotRead(Text::tr("the %1").arg(camera.simplified()));
}

// LibRaw tries a camera that it does not know with the decoder of an older one. If that fails, or finds errors
// everywhere, the fault is not the file's.
void RawFile::unpackSamples()
{
    if (const QString compression = unreadableCompression(); !compression.isEmpty())
        throw cannotRead(compression);
    // A failure wipes what LibRaw knew of the file.
    const std::optional<Error> refusal = isFromUnknownCamera() ? std::optional(unknownCamera()) : std::nullopt;
    try {
        unpackOrThrow();
    } catch (const Error &error) {
        throw refusal.value_or(error);
    }
    if (refusal && error_count() > qint64(imgdata.sizes.raw_width) * imgdata.sizes.raw_height / 1000)
        throw Error(*refusal);
}

void RawFile::unpackOrThrow()
{
    // These two run under OpenMP, where the exception that LibRaw throws when data runs out aborts the program.
    const bool isThreaded = usesLoader("crxLoadRaw()") || usesLoader("fuji_compressed_load_raw()");
    if (isThreaded && endsBeforeItsData())
        throw cutOff();
    if (isThreaded)
        m_stream->makeEndless();
    measureBlackIfUnknown();
    const int status = unpack();

    // The others lose a few pixels to a flaw, but these all that follow it.
    if (isThreaded && (error_count() > 0 || m_stream->takeMissing() > 0))
        check(LIBRAW_DATA_ERROR);
    // The decoders of the makers' own formats read ahead, by up to one block of this size.
    const qint64 readAhead = imgdata.idata.dng_version ? 0 : 0x4000;
    if (m_stream->takeMissing() > readAhead || (status == LIBRAW_IO_ERROR && m_stream->eof()))
        throw cutOff();
    check(status);
    recycle_datastream();
}

QRect RawFile::statedArea() const
{
    const libraw_canon_makernotes_t &canon = imgdata.makernotes.canon;
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
    const libraw_raw_inset_crop_t &inset = imgdata.sizes.raw_inset_crops[0];
    const libraw_area_t &borders = canon.DefaultCropAbsolute;
    const QRect canons(QPoint(borders.l, borders.t), QPoint(borders.r, borders.b));
#else
    const libraw_raw_inset_crop_t &inset = imgdata.sizes.raw_inset_crop;
    const QRect canons(QPoint(canon.SensorLeftBorder, canon.SensorTopBorder),
                       QPoint(canon.SensorRightBorder, canon.SensorBottomBorder));
#endif
    // A Canon's inset is the aspect ratio that was chosen in the camera.
    const bool isCanons = imgdata.idata.maker_index == LIBRAW_CAMERAMAKER_Canon && canons.left() >= 0;
    const QRect area = isCanons ? canons : QRect(inset.cleft, inset.ctop, inset.cwidth, inset.cheight);
    return area & QRect(0, 0, imgdata.sizes.raw_width, imgdata.sizes.raw_height);
}

// Where LibRaw has moved the visible area's corner past the maker's, it goes back by a period of the mosaic.
void RawFile::revealMakersArea()
{
    if (m_makersArea.isEmpty() || imgdata.idata.dng_version || !imgdata.idata.filters || is_fuji_rotated())
        return;
    const int period = imgdata.idata.filters == LIBRAW_XTRANS ? 6 : 2;
    const auto reach = [period](int start, ushort &margin, ushort &length) {
        if (margin >= period && start < margin && start > margin - period) {
            margin -= period;
            length += period;
        }
    };
    reach(m_makersArea.left(), imgdata.sizes.left_margin, imgdata.sizes.width);
    reach(m_makersArea.top(), imgdata.sizes.top_margin, imgdata.sizes.height);
}

bool RawFile::usesLoader(const char *name)
{
    return qstrcmp(unpack_function_name(), name) == 0;
}

// Its name, or nothing. LibRaw takes some later compressions for earlier ones, and gives noise, black or the wrong
// complaint.
QString RawFile::unreadableCompression()
{
    const unpacker_data_t &layout = libraw_internal_data.unpacker_data;
    if (layout.data_offset < 0 || layout.data_offset >= m_bytes.size())
        return {};
    const QByteArrayView data = m_bytes.sliced(layout.data_offset);
    // It begins with the markers of JPEG XS.
    if (imgdata.idata.maker_index == LIBRAW_CAMERAMAKER_Nikon && data.startsWith("\xff\x10\xff\x50"))
        return Text::tr("Nikon's High Efficiency compression");
    if (usesLoader("unpacked_load_raw()") && imgdata.idata.maker_index == LIBRAW_CAMERAMAKER_Fujifilm &&
        data.startsWith("IS") && data.size() < qint64(2) * imgdata.sizes.raw_width * imgdata.sizes.raw_height)
        return Text::tr("Fujifilm's lossy compression");
    if (!LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21) && usesLoader("crxLoadRaw()") && layout.CR3_Version != 0x100)
        return Text::tr("Canon's C-RAW from the EOS R5 on");
    if (usesLoader("panasonic_load_raw()") && layout.pana_encoding > 7)
        return Text::tr("the compression of the Panasonic %1").arg(QString::fromLatin1(imgdata.idata.model));
    // It has a list of tiles where the one JPEG is expected.
    if (usesLoader("lossless_jpeg_load_raw()") && imgdata.idata.maker_index == LIBRAW_CAMERAMAKER_Sony &&
        !data.startsWith("\xff\xd8"))
        return Text::tr("Sony's lossless compression");
    if (usesLoader("lossless_jpeg_load_raw()") && !data.startsWith("\xff\xd8"))
        return Text::tr("this raw's compression");
    return {};
}

bool RawFile::endsBeforeItsData()
{
    // Fujifilm's header counts in the size, though the offset is already past it.
    const int headerBytes = usesLoader("fuji_compressed_load_raw()") ? 16 : 0;
    const unpacker_data_t &layout = libraw_internal_data.unpacker_data;
    return layout.data_offset - headerBytes + qint64(layout.data_size) > m_bytes.size();
}

// For a Canon that is newer than it, LibRaw finds neither the black level nor the masked columns that show it. Told
// where those are, unpack() measures them.
void RawFile::measureBlackIfUnknown()
{
    constexpr int firstMasked = 16;
    constexpr int endOfMasked = 48;
    const libraw_colordata_t &colour = imgdata.color;
    const bool isUnknown = imgdata.sizes.left_margin == 0 && colour.black == 0 &&
                           std::all_of(colour.cblack, colour.cblack + 6, std::logical_not());
    const QRect area = makersArea();
    if (imgdata.idata.maker_index == LIBRAW_CAMERAMAKER_Canon && !imgdata.idata.dng_version && isUnknown &&
        area.left() >= firstMasked + endOfMasked)
        std::ranges::copy(std::array{area.top(), firstMasked, area.bottom() + 1, endOfMasked}, imgdata.sizes.mask[0]);
}

// LibRaw's loader misplaces strips and some kinds of tile. So it is told that the tile is a whole mosaic.
void RawFile::decodeLosslessJpeg(qint64 offset, const Bitmap &tile)
{
    const qint64 width = qint64(tile.size().width()) * tile.channels();
    if (!usesLoader("lossless_dng_load_raw()") || std::max<qint64>(width, tile.size().height()) > USHRT_MAX)
        throw cannotRead(Text::tr("this DNG's kind of lossless JPEG"));
    if (!std::exchange(m_hasPlainCurve, true))
        std::iota(std::begin(imgdata.color.curve), std::end(imgdata.color.curve), 0);
    unpacker_data_t &layout = libraw_internal_data.unpacker_data;
    imgdata.idata.filters = 0x94949494;
    imgdata.sizes.raw_width = ushort(width);
    imgdata.sizes.raw_height = ushort(tile.size().height());
    layout.tiff_samples = 1;
    layout.tile_width = unsigned(width);
    layout.tile_length = INT_MAX;
    layout.zero_after_ff = 0; // It is set once the JPEG's header is accepted, and nothing else tells.
    const QScopedValueRollback samples(imgdata.rawdata.raw_image, tile.row<ushort>(0));
    m_stream->seek(offset, SEEK_SET);
    bool isDecoded = false;
    try {
        (this->*load_raw)();
        isDecoded = layout.zero_after_ff != 0;
    } catch (const LibRaw_exceptions &cause) {
        if (cause == LIBRAW_EXCEPTION_ALLOC)
            throw std::bad_alloc();
    }
    if (m_stream->takeMissing() > 0)
        throw cutOff();
    if (!isDecoded)
        throw damaged(Text::tr("a tile cannot be decoded as JPEG"));
}

} // namespace calotype
