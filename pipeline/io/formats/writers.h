#pragma once

#include "pipeline/io/encoder.h"
#include "pipeline/io/pq.h"
#include "pipeline/metadata/metadata.h"

class QFileDevice;

namespace calotype {

// What a format's writer is given. The pixels are of a kind that its Format allows. Its errors give only the cause.
struct Writing {
    const Bitmap &pixels;
    int bits; // Of a channel in the file.
    const Encoding &encoding;
    const Metadata &metadata;
    QFileDevice &file;
    const std::stop_token &stop;
    std::optional<LightLevels> pq{}; // If the pixels are in BT.2100's PQ, whatever the profile says.

    bool isGrey() const { return encoding.profile.model() == Profile::Model::Grey; }
    bool hasAlpha() const { return pixels.channels() > encoding.profile.channels(); }
    bool isLossless() const { return encoding.quality == 100; } // In a format that can be either.
    bool hasFullChroma() const { return encoding.quality >= 90; }
    QSizeF resolution() const { return encoding.resolution.value_or(Metadata::usualResolution); }
    void write(const void *data, qint64 size) const;
    void throwIfCancelled() const;
};

void writeJpeg(const Writing &writing);
void writePng(const Writing &writing);
void writeTiff(const Writing &writing);
void writeWebp(const Writing &writing);
void writeAvif(const Writing &writing);
int avifPqBits();
void writeJxl(const Writing &writing);
void writeExr(const Writing &writing);

} // namespace calotype
