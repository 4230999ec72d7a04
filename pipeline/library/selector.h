#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"
#include "pipeline/selection/analysis.h"

#include <mutex>

namespace calotype {

class Engine;
class Renderer;

// Selections that have been made on one photo. Each fills the pending parts that ask for the same.
class Selections {
public:
    void add(const MaskPart &part, Asset image);
    bool has(const MaskPart &part) const;

    Edit filled(Edit edit) const;
    History filled(const History &history) const;

private:
    void fill(Mask &mask) const;

    std::map<Hash, Asset> m_made;
};

// Makes the sky, subject and object parts of masks. It keeps the model loaded, and any thread may use it.
class Selector {
public:
    // Where the user has said that the model is.
    static QString modelFolder();
    static void setModelFolder(const QString &folder);
    static bool needsModel(const MaskPart &part) { return part.shape != MaskPart::Shape::Sky; }
    static bool hasModel();

    // Changes when an analysis is out of date: with the photo, and with what has been removed from it.
    static Hash keyOf(const Source &source, const Edit &edit);
    static selection::Request requestFor(const MaskPart &part);

    // Takes seconds. It uses the model if there is one, and throws if there is none though it is needed.
    std::shared_ptr<const selection::Analysis> analyse(Renderer &renderer, const SourcePointer &source,
                                                       const Edit &edit, bool needsModel, const std::stop_token &stop);
    // All that are pending in the edit, one photo at a time.
    Selections select(Engine &engine, const SourcePointer &source, const Edit &edit, const std::stop_token &stop = {});

private:
    std::recursive_mutex m_mutex;
    std::shared_ptr<const selection::Network> m_network;
};

} // namespace calotype
