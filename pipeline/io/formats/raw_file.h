#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/core/error.h"

#include <QByteArray>
#include <QRect>

#include <libraw.h>

#include <memory>

namespace calotype {

// LibRaw on bytes in memory, which must stay until the samples are unpacked.
class RawFile : public LibRaw {
public:
    explicit RawFile(const QByteArray &bytes);
    ~RawFile() override;
    Q_DISABLE_COPY_MOVE(RawFile)

    // Whether LibRaw takes it for a raw.
    bool open();
    // As unpack(), but it throws, and notices a file that is cut off.
    void unpackSamples();
    // Instead of that, for a DNG: fills tightly packed 16-bit samples, in order, from the JPEG at `offset`.
    void decodeLosslessJpeg(qint64 offset, const Bitmap &tile);

    // Whether the file names a camera that this LibRaw has never heard of.
    bool isFromUnknownCamera() const;
    // Says so, with the remedy.
    Error unknownCamera() const;

    // Where on the whole sensor its maker says that the picture is. Empty if the file does not say.
    QRect makersArea() const { return m_makersArea; }

    // Throws for any of LibRaw's statuses but success.
    static void check(int status);
    // Names what this version of LibRaw lacks, and the remedy.
    static Error cannotRead(const QString &what);

private:
    class Stream;

    QRect statedArea() const;
    void revealMakersArea();
    bool usesLoader(const char *name);
    QString unreadableCompression();
    void unpackOrThrow();
    bool endsBeforeItsData();
    void measureBlackIfUnknown();

    QByteArrayView m_bytes;
    std::unique_ptr<Stream> m_stream;
    QRect m_makersArea;
    bool m_hasPlainCurve = false;
};

} // namespace calotype
