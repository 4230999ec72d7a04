#pragma once

#include <QBuffer>

#include <tiffio.h>

#include <memory>
#include <vector>

namespace calotype {

// libtiff on bytes in memory or on a file, with its messages kept instead of printed.
class TiffFile {
public:
    // `mode` is TIFFOpen's. If the bytes cannot be opened, handle() is null.
    TiffFile(const QByteArray &bytes, const char *mode);
    // On an open, unbuffered file instead, which must outlive this.
    TiffFile(QIODevice &file, const char *mode);
    Q_DISABLE_COPY_MOVE(TiffFile)

    TIFF *handle() const { return m_handle.get(); }
    const QByteArray &bytes() const { return m_buffer.data(); }
    bool readPastEnd() const { return m_readPastEnd; }
    QString lastError() const { return m_lastError; }

    // The value of a tag that has one number; failing that TIFF's default, and failing that `fallback`.
    template <typename Number>
    Number field(ttag_t tag, Number fallback = 0) const
    {
        TIFFGetFieldDefaulted(handle(), tag, &fallback);
        return fallback;
    }

    // The values of one of DNG's tags, however many it has, and whether or not this libtiff knows it. Empty if absent.
    std::vector<double> numbers(ttag_t tag) const;
    QByteArray blob(ttag_t tag) const;

private:
    void open(const char *mode);

    QBuffer m_buffer;
    QIODevice &m_device = m_buffer;
    bool m_readPastEnd = false;
    QString m_lastError;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_handle{nullptr, TIFFClose};
};

} // namespace calotype
