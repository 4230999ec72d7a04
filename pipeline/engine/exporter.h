#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/engine/progress_sink.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/source.h"

#include <mutex>

namespace calotype {

class Engine;
class Renderer;

enum class OutputSharpening { None, Low, Standard, High };

// The names and labels of each enumeration's values, in order.
std::vector<Option> sharpeningOptions();
std::vector<Option> metadataOptions();

struct ExportOptions {
    QString format = "jpeg";
    Sample sample = Sample::UInt8;
    int bits = 0; // A channel's in the file, if they are fewer than the sample has.
    int quality = 92;
    Profile profile{};
    int longEdge = 0;              // Never enlarges; full size if 0.
    std::optional<QRect> region{}; // Only this part of the output.
    OutputSharpening sharpening = OutputSharpening::None;
    bool dithers = true; // At 8 bits.
    KeptMetadata metadata = KeptMetadata::AllButLocation;
    std::optional<Annotations> annotations{};    // In place of those that the photo itself has.
    QStringList sidecars{};                      // Whose captions, times and the like do too, the last above all.
    Placement placement{};                       // For write(), from placementOf().
    std::optional<QSizeF> resolution{};          // For write(), from exportedResolution().
    float headroom = 0;                          // In stops above white, for HDR. It is set by withHeadroom().
    std::shared_ptr<const HdrGainMap> gainMap{}; // For write(), from Exporter::renderWithGainMap().
};

// Makes an export an HDR one, or throws a usage error if its format or profile cannot be. A JPEG stays as it is, and
// gains a map. For PQ, the pixels become floats in working RGB, with white at 1, which write() encodes.
ExportOptions withHeadroom(ExportOptions options, float stops);
// If the export has a gain map: the options that render the picture which it leads to, as linear floats.
std::optional<ExportOptions> gainMapTarget(const ExportOptions &options);
// For the user, if HDR is asked of a photo that has none to give.
QStringList hdrNotices(const SourcePointer &source, const Edit &edit, const ExportOptions &options);

// The pixels for each inch at which an export keeps its physical size, if the photo has one.
std::optional<QSizeF> exportedResolution(const SourcePointer &source, const Edit &edit, const ExportOptions &options);

// Renders whole pictures tile by tile, on the calling thread. Several threads may render and save at once: they take
// turns at the device, and encode side by side.
class Exporter {
public:
    explicit Exporter(Engine &engine); // Waits for the device.
    ~Exporter();
    Q_DISABLE_COPY_MOVE(Exporter)

    // RGB, and alpha too if the source has it and the format keeps it.
    Bitmap render(const SourcePointer &source, const Edit &edit, const ExportOptions &options,
                  const ProgressSink &progress = {});
    // The same, and sets the options' gain map if they are to have one.
    Bitmap renderWithGainMap(const SourcePointer &source, const Edit &edit, ExportOptions &options,
                             const ProgressSink &progress = {});
    // Where render() puts each point of the source.
    static Placement placementOf(const SourcePointer &source, const Edit &edit, const ExportOptions &options);
    // Encodes what render() gave, with the metadata of the file `original`. Replaces any file at `path`: it is
    // Destinations that protects originals.
    static void write(const Bitmap &pixels, const QString &original, const QString &path, const ExportOptions &options,
                      const ProgressSink &progress = {});
    // Both of those. It lets go of the source in between.
    void save(SourcePointer source, const Edit &edit, const QString &path, const ExportOptions &options,
              const ProgressSink &progress = {});
    // As Renderer::copySeconds().
    double copySeconds(QSize size);

private:
    std::mutex m_rendering;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace calotype
