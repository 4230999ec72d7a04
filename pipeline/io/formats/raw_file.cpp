#include "pipeline/io/formats/raw_file.h"

#include "pipeline/io/large_pages.h"
#include "pipeline/io/reading.h"
#include "pipeline/parallel.h"
#include "pipeline/text.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <algorithm>

namespace calotype {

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
        return LibRaw_buffer_datastream::read(data, itemBytes, items);
    }
    int get_char() override
    {
        const int byte = LibRaw_buffer_datastream::get_char();
        if (byte < 0)
            ++m_missing;
        return byte;
    }
    // As if this one had read what `other` has.
    void catchUpWith(Stream &other)
    {
        m_missing += other.takeMissing();
        seek(std::max(tell(), other.tell()), SEEK_SET);
    }
    qint64 takeMissing() { return std::exchange(m_missing, 0); }

private:
    qint64 m_missing = 0;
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
    const bool isRaw = open_datastream(m_stream.get()) == LIBRAW_SUCCESS;
    m_stream->takeMissing();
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

void RawFile::unpackSamples()
{
    if (isNewerThanItsLoader())
        check(LIBRAW_FILE_UNSUPPORTED);
    // unpack() makes room for the samples, and calls `load_raw` to fill it.
    if (hasRowsOfTiles())
        m_ownLoader = std::exchange(load_raw, static_cast<void (LibRaw::*)()>(&RawFile::loadRowsOfTiles));
    const int status = unpack();
    if (m_ownLoader)
        load_raw = std::exchange(m_ownLoader, nullptr);

    // The decoders of the makers' own formats read ahead, by up to one block of this size.
    const qint64 readAhead = imgdata.idata.dng_version ? 0 : 0x4000;
    if (m_stream->takeMissing() > readAhead || (status == LIBRAW_IO_ERROR && m_stream->eof()))
        throw cutOff();
    check(status);
    recycle_datastream();
}

// How much room unpack() makes depends on the loader.
int RawFile::get_decoder_info(libraw_decoder_info_t *info)
{
    const QScopedValueRollback own(load_raw, m_ownLoader ? m_ownLoader : load_raw);
    return LibRaw::get_decoder_info(info);
}

// Up to 0.20 LibRaw takes two later compressions for earlier ones, and gives noise or black without complaint.
bool RawFile::isNewerThanItsLoader()
{
    const qint64 offset = libraw_internal_data.unpacker_data.data_offset;
    if (offset < 0 || offset >= m_bytes.size())
        return false;
    const QByteArrayView data = m_bytes.sliced(offset);
    const QByteArrayView loader(unpack_function_name());
    // Nikon's High Efficiency begins with the markers of JPEG XS.
    if (loader == "nikon_load_raw()")
        return data.startsWith("\xff\x10\xff\x50");
    // Sony's lossless has a list of tiles where the one JPEG is expected.
    return loader == "lossless_jpeg_load_raw()" && !data.startsWith("\xff\xd8");
}

bool RawFile::hasRowsOfTiles()
{
    const unpacker_data_t &layout = libraw_internal_data.unpacker_data;
    return qstrcmp(unpack_function_name(), "lossless_dng_load_raw()") == 0 && layout.tile_width > 0 &&
           layout.tile_length > 0 && layout.tile_length < imgdata.sizes.raw_height;
}

// A decoder's state is in its LibRaw, so each thread opens the file for itself.
void RawFile::loadRowsOfTiles()
{
    const libraw_image_sizes_t &sizes = imgdata.sizes;
    preferLargePages(imgdata.rawdata.raw_image, sizeof(ushort) * sizes.raw_width * sizes.raw_height);

    const int rows = int((sizes.raw_height - 1U) / libraw_internal_data.unpacker_data.tile_length + 1);
    std::vector<std::unique_ptr<RawFile>> readers(rows);
    const auto catchUp = qScopeGuard([&] {
        for (const auto &reader : readers)
            if (reader)
                m_stream->catchUpWith(*reader->m_stream);
    });
    const QByteArray bytes = QByteArray::fromRawData(m_bytes.data(), m_bytes.size());
    forEachInParallel(rows, [&](int row, int thread) {
        if (!readers[thread]) {
            readers[thread] = std::make_unique<RawFile>(bytes);
            if (!readers[thread]->open())
                throw std::bad_alloc(); // Nothing else differs from the first time.
        }
        readers[thread]->loadRowOfTiles(row, *this);
    });
}

// Has LibRaw's loader take that row for a whole picture, whose samples lie within those of `whole`.
void RawFile::loadRowOfTiles(int index, const RawFile &whole)
{
    const unpacker_data_t &layout = libraw_internal_data.unpacker_data;
    const libraw_image_sizes_t &sizes = whole.imgdata.sizes;
    const unsigned top = index * layout.tile_length;
    const auto fromTop = [&](auto *samples) {
        return samples ? samples + std::size_t(top) * sizes.raw_width : samples;
    };
    const QScopedValueRollback mosaic(imgdata.rawdata.raw_image, fromTop(whole.imgdata.rawdata.raw_image));
    const QScopedValueRollback colours(imgdata.image, fromTop(whole.imgdata.image));
    imgdata.sizes.raw_height = ushort(std::min(layout.tile_length, sizes.raw_height - top));

    // The data begins with the list of the tiles' offsets.
    const qint64 tilesAcross = (sizes.raw_width - 1U) / layout.tile_width + 1;
    m_stream->seek(layout.data_offset + index * tilesAcross * qint64(sizeof(quint32)), SEEK_SET);
    (this->*load_raw)();
}

} // namespace calotype
