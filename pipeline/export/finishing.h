#pragma once

#include "pipeline/engine/exporter.h"
#include "pipeline/export/sizing.h"
#include "pipeline/export/watermark.h"

namespace calotype {

// What an export adds to the rendered picture. None of it is part of a photo's edit.
struct Finishing {
    Sizing sizing{};
    Vector3 borderColour{1, 1, 1}; // As sRGB encodes it.
    Watermark watermark{};
    qint64 mostBytes = 0; // Of the file. No limit if 0.

    // Whether the export is more than the picture, scaled down.
    bool addsPixels() const;
    // Scales a picture in `profile` into its place, and adds the border and the watermark. Where it has the layout's
    // size and `sample` already, it is changed and returned itself.
    Bitmap appliedTo(const Bitmap &picture, const Profile &profile, const ExportLayout &layout, Sample sample,
                     bool dithers, const std::stop_token &stop = {}) const;
};

// An export that is ready to be written.
struct FinishedExport {
    Bitmap pixels;
    ExportOptions options; // For Exporter::write().
    QStringList notices{};

    static FinishedExport render(Exporter &exporter, const SourcePointer &source, const Edit &edit,
                                 ExportOptions options, const Finishing &finishing, const ProgressSink &progress);

    // The file at the best quality that keeps within `mostBytes`, and is not above that of the options. Throws if there
    // is none.
    QByteArray encodedWithin(qint64 mostBytes, const QString &original, const ProgressSink &progress);
};

} // namespace calotype
