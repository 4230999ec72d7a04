#pragma once

#include "pipeline/compute/planes.h"
#include "pipeline/develop/development.h"
#include "pipeline/io/source.h"

namespace calotype {

// Planes of numbers from 0 to 1, or as they are for floats.
Image unpack(Queue &queue, const Bitmap &pixels, QPoint origin);

// Develops a source that has every colour at every pixel into working RGB, as it is stored.
class Interleaved {
public:
    Interleaved(const Source &source, const Development &development);

    Picture develop(Queue &queue, const QRect &rect) const;
    const Profile &profile() const { return m_profile; }

private:
    const Source &m_source;
    const Development &m_development;
    Profile m_profile;
};

} // namespace calotype
