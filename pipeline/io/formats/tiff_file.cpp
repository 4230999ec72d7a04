#include "pipeline/io/formats/tiff_file.h"

#include <QtEndian>

#include <array>

namespace calotype {
namespace {

// As libtiff holds them, which its field says.
QByteArray valuesOf(TIFF *tiff, const TIFFField *field)
{
    const ttag_t tag = TIFFFieldTag(field);
    const qsizetype size = TIFFFieldSetGetSize(field);
    const char *first = nullptr;
    const auto counted = [&](auto count) {
        return TIFFGetField(tiff, tag, &count, &first) && first ? QByteArray(first, size * count) : QByteArray();
    };
    if (TIFFFieldPassCount(field))
        return TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? counted(quint32()) : counted(quint16());
    if (const int count = TIFFFieldReadCount(field); count != 1)
        return count > 1 && TIFFGetField(tiff, tag, &first) && first ? QByteArray(first, size * count) : QByteArray();
    alignas(double) std::array<char, sizeof(double)> one{};
    return TIFFGetField(tiff, tag, one.data()) ? QByteArray(one.data(), size) : QByteArray();
}

template <typename Number>
std::vector<double> numbersIn(const QByteArray &values)
{
    std::vector<double> numbers(values.size() / sizeof(Number));
    for (std::size_t index = 0; index < numbers.size(); ++index)
        numbers[index] = double(qFromUnaligned<Number>(values.data() + index * sizeof(Number)));
    return numbers;
}

} // namespace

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

std::vector<double> TiffFile::numbers(ttag_t tag) const
{
    const TIFFField *field = TIFFFindField(handle(), tag, TIFF_ANY);
    if (!field)
        return {};
    const QByteArray values = valuesOf(handle(), field);
    switch (TIFFFieldDataType(field)) {
    case TIFF_BYTE:
    case TIFF_UNDEFINED:
        return numbersIn<quint8>(values);
    case TIFF_SHORT:
        return numbersIn<quint16>(values);
    case TIFF_LONG:
        return numbersIn<quint32>(values);
    case TIFF_RATIONAL:
    case TIFF_SRATIONAL:
    case TIFF_FLOAT:
    case TIFF_DOUBLE:
        return TIFFFieldSetGetSize(field) == sizeof(float) ? numbersIn<float>(values) : numbersIn<double>(values);
    default:
        return {};
    }
}

QByteArray TiffFile::blob(ttag_t tag) const
{
    const TIFFField *field = TIFFFindField(handle(), tag, TIFF_ANY);
    return field && TIFFFieldSetGetSize(field) == 1 ? valuesOf(handle(), field) : QByteArray();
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
