#pragma once

#include "app/cli/arguments.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

namespace calotype::cli {

// What --rating, --caption, --shift-time and the like ask for. A wrong value is refused before any file is touched.
class AnnotationChanges {
public:
    static Options options();
    explicit AnnotationChanges(const Arguments &arguments);

    bool isEmpty() const { return m_isEmpty; }
    // Throws if the time of the photo at `path` is to be shifted and cannot be.
    void applyTo(Annotations &annotations, const Photo &photo) const;

private:
    bool m_isEmpty;
    std::optional<int> m_rating;
    std::optional<ColourLabel> m_label;
    std::vector<std::pair<QString Annotations::*, QString>> m_texts;
    std::optional<QStringList> m_keywords;
    std::optional<QStringList> m_collections;
    qint64 m_shift = 0; // Seconds.
};

} // namespace calotype::cli
