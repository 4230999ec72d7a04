#pragma once

#include "pipeline/export/batch.h"
#include "pipeline/export/originals.h"

namespace calotype {

// The file that each photo of a batch goes to. No two get the same, not even on a card that ignores case.
class Destinations {
public:
    // The batch must outlive it. It may read every photo's metadata, and throws a cancellation once stopped.
    explicit Destinations(const Batch &batch, const std::stop_token &stop = {});

    const QString &pathOf(std::size_t photo) const { return m_paths.at(photo); }
    // Whether the photo is to be exported rather than skipped. Throws if its file cannot or must not be written.
    bool admit(std::size_t photo) const;
    void makeFolder(std::size_t photo) const;

private:
    const Batch &m_batch;
    Originals m_originals;
    std::vector<QString> m_paths;
};

} // namespace calotype
