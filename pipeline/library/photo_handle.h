#pragma once

#include "pipeline/sidecar/photo.h"

#include <memory>

namespace calotype {

// A photo that stays the same one when other programs rename files. A path can come to mean another photo, so whatever
// changes a photo later, such as Undo or a dialog, holds one of these. SidecarStore::handleOf() makes them. They are
// read on the main thread only.
class PhotoHandle {
public:
    // Under its present name, or its last if it is lost.
    Photo photo() const { return {m_place->path, m_copy}; }
    // Its file is gone, and another has taken its path.
    bool isLost() const { return m_place->isLost; }

    // The order is arbitrary, and survives renaming.
    bool operator<(const PhotoHandle &other) const
    {
        return std::tie(m_place, m_copy) < std::tie(other.m_place, other.m_copy);
    }

private:
    friend class FileTracker;

    struct Place {
        QString path;
        bool isLost = false;
    };

    PhotoHandle(std::shared_ptr<const Place> place, int copy) : m_place(std::move(place)), m_copy(copy) {}

    std::shared_ptr<const Place> m_place;
    int m_copy;
};

} // namespace calotype
