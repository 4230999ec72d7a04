#pragma once

#include "pipeline/core/bitmap.h"

#include <QPointF>

#include <memory>
#include <stop_token>
#include <vector>

namespace calotype::selection {

class Network;

enum class Target { Sky, Subject, Object };

struct Request {
    static constexpr int mostPoints = 64; // Of each kind.

    Target target = Target::Sky;
    // In fractions of the picture. Only an object has them, and it needs at least one point.
    std::vector<QPointF> points{};
    std::vector<QPointF> exclude{};
};

// What has been seen in one photo, from which any number of selections are made. It never changes, so any thread may
// use it, and copies share it. All of these throw an error of the kind Cancelled soon after a stop.
class Analysis {
public:
    // Slow. `picture` is the whole upright photo in 8-bit sRGB with 3 channels, and is kept. Without a network, only
    // the sky can be selected.
    Analysis(Bitmap picture, const std::shared_ptr<const Network> &network, const std::stop_token &stop);

    // One 8-bit channel with a long edge of at most 1024, for an overlay. All zero if there is no such thing.
    Bitmap quick(const Request &request, const std::stop_token &stop) const;
    // The same at the picture's size, with the edges settled there.
    Bitmap settled(const Request &request, const std::stop_token &stop) const;

private:
    struct Data;

    std::shared_ptr<const Data> m_data;
};

} // namespace calotype::selection
