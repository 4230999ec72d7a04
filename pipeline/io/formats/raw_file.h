#pragma once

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
    // As unpack(), but it throws, notices a file that is cut off, and shares a DNG's tiles among the cores.
    void unpackSamples();

    // Whether the file names a camera that this LibRaw has never heard of.
    bool isFromUnknownCamera() const;
    // Says so, with the remedy.
    Error unknownCamera() const;

    // Where on the whole sensor its maker says that the picture is. Empty if the file does not say.
    QRect makersArea() const { return m_makersArea; }

    // Throws for any of LibRaw's statuses but success.
    static void check(int status);

    int get_decoder_info(libraw_decoder_info_t *info) override;

private:
    class Stream;

    QRect statedArea() const;
    void revealMakersArea();
    bool usesLoader(const char *name);
    QString unreadableCompression();
    void unpackOrThrow();
    bool endsBeforeItsData();
    void measureBlackIfUnknown();
    bool hasRowsOfTiles();
    void loadRowsOfTiles();
    void loadRowOfTiles(int index, const RawFile &whole);

    QByteArrayView m_bytes;
    std::unique_ptr<Stream> m_stream;
    QRect m_makersArea;
    void (LibRaw::*m_ownLoader)() = nullptr; // LibRaw's, while loadRowsOfTiles() stands in for it.
};

} // namespace calotype
