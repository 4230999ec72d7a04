#pragma once

#include "pipeline/io/encoder.h"
#include "pipeline/io/metadata.h"

class QIODevice;

namespace calotype {

// What a format's writer is given. The pixels are of a kind that its Format allows. Its errors give only the cause.
struct Writing {
    const Bitmap &pixels;
    const Encoding &encoding;
    const Metadata &metadata;
    QIODevice &file;
    const std::stop_token &stop;

    bool isGrey() const { return encoding.profile.model() == Profile::Model::Grey; }
    bool hasAlpha() const { return pixels.channels() > encoding.profile.channels(); }
    void write(const void *data, qint64 size) const;
    void throwIfCancelled() const;
};

void writeJpeg(const Writing &writing);
void writePng(const Writing &writing);
void writeTiff(const Writing &writing);

} // namespace calotype
