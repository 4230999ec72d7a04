#include "pipeline/io/formats/tiff_file.h"

namespace calotype {

TiffFile::TiffFile(const QByteArray &bytes, const char *mode)
{
    m_buffer.setData(bytes);
    m_buffer.open((mode[0] == 'r' ? QIODevice::ReadOnly : QIODevice::ReadWrite) | QIODevice::Unbuffered);
    open(mode);
}

TiffFile::TiffFile(QIODevice &file, const char *mode) : m_device(file)
{
    open(mode);
}

void TiffFile::open(const char *mode)
{
    static constexpr auto self = [](void *file) -> TiffFile & { return *static_cast<TiffFile *>(file); };
    const auto read = [](thandle_t file, void *data, tmsize_t size) -> tmsize_t {
        const qint64 count = self(file).m_device.read(static_cast<char *>(data), size);
        self(file).m_readPastEnd |= count < size;
        return count;
    };
    const auto write = [](thandle_t file, void *data, tmsize_t size) -> tmsize_t {
        return self(file).m_device.write(static_cast<const char *>(data), size);
    };
    const auto seek = [](thandle_t file, toff_t offset, int whence) -> toff_t {
        QIODevice &device = self(file).m_device;
        if (whence != SEEK_SET)
            offset += whence == SEEK_CUR ? device.pos() : device.size();
        if (!device.isWritable() && offset > toff_t(device.size())) {
            self(file).m_readPastEnd = true;
            return toff_t(-1);
        }
        return device.seek(offset) ? offset : toff_t(-1);
    };
    const auto size = [](thandle_t file) -> toff_t { return self(file).m_device.size(); };
    const auto close = [](thandle_t) { return 0; };
    const auto keep = [](TIFF *, void *file, const char *, const char *format, va_list arguments) {
        self(file).m_lastError = QString::vasprintf(format, arguments);
        return 1;
    };
    const auto ignore = [](TIFF *, void *, const char *, const char *, va_list) { return 1; };

    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    m_handle.reset(
        TIFFClientOpenExt("TIFF", mode, this, read, write, seek, close, size, nullptr, nullptr, options.get()));
}

} // namespace calotype
