#pragma once

#include "pipeline/export/batch.h"
#include "pipeline/export/originals.h"

namespace calotype {

// The file that each photo of a batch goes to. No two get the same, not even on a card that ignores case.
class Destinations {
public:
    using Writer = std::function<void(const QString &path)>;

    // The batch must outlive it. It may read every photo's metadata, and throws a cancellation once stopped.
    explicit Destinations(const Batch &batch, const std::stop_token &stop = {});

    const QString &pathOf(std::size_t photo) const { return m_paths.at(photo); }
    // Whether the photo is to be exported rather than skipped. Throws if its file cannot or must not be written.
    bool admit(std::size_t photo) const;
    // Has `writer` make the file, and returns its path. If another file has come there since admit(), that is the next
    // free number, or nothing for a photo that is skipped, or an error.
    std::optional<QString> write(std::size_t photo, const Writer &writer) const;

private:
    std::optional<QString> publish(std::size_t photo, const QString &draft) const;

    const Batch &m_batch;
    Originals m_originals;
    std::vector<QString> m_wanted; // Before any number is added.
    std::vector<QString> m_paths;
    std::set<QString> m_reserved; // The keys of both.
};

} // namespace calotype
