#pragma once

#include "pipeline/io/lens/fringes.h"

#include <QString>

namespace calotype {
struct SourceInfo;
}
namespace calotype::lens {

// The fringes of one raw, as an edit stores them.
struct Measurement {
    QString photo{}; // Sensor::fingerprint.
    Fringes fringes{};

    // Empty unless it is a raw that has been decoded. The first call for a photo takes some milliseconds.
    static QString jsonFor(const SourceInfo &source);
    // What an edit has stored, unless that is of another photo or there is none.
    static Fringes inUse(const QString &stored, const SourceInfo &source);
    static Measurement fromJson(const QString &text); // Throws a usage error. No text is no measurement.
};

} // namespace calotype::lens
