#pragma once

#include "pipeline/edit/parameter.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

namespace calotype {

// How exports are named, as in "{year}/{name}-{sequence}". A slash makes a sub-folder.
class NamePattern {
public:
    // Each token without its braces, and what it stands for.
    static std::vector<Option> tokens();

    // Throws a usage error for an unknown token, and for a pattern that leads out of the folder.
    explicit NamePattern(const QString &text = "{name}");

    // A relative path with no ending, which stays within its folder whatever the photo's texts are. `sequence` counts
    // from 1. The photo's file is read only for its date and camera.
    QString nameOf(const Photo &photo, const Annotations &annotations, int sequence) const;
    bool usesAnnotations() const;

    bool operator==(const NamePattern &) const = default;

private:
    struct Part {
        QString text{}; // Stands for itself, if there is no token.
        QString token{};
        int digits = 0;

        bool operator==(const Part &) const = default;
    };

    bool uses(const QStringList &tokens) const;

    std::vector<Part> m_parts;
};

} // namespace calotype
