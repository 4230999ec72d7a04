#pragma once

#include <memory>

namespace calotype {

class Bitmap;
class Queue;
class Screen;
struct Picture;
struct Proof;

// What is done to a picture only to show it. No export, scope or read-out sees any of it.
struct Viewing {
    struct Aids {
        std::shared_ptr<const Proof> proof{};
        bool marksGamut = false; // The proof's.
        bool marksClipping = false;
        // The HDR picture, dimmed by the usual headroom, so that clipping marks are on what lies above white. Unlike
        // the others it changes the plan, and so the scopes do see it.
        bool showsHdr = false;

        bool operator==(const Aids &) const = default;
    };

    std::shared_ptr<const Screen> screen{}; // Null for sRGB.
    Aids aids{};

    // Whether the screen can be given a picture's sRGB pixels as they are.
    bool isPlain() const { return !screen && !aids.proof && !aids.marksClipping; }
    // Brings a picture into `out`, which has its size, as the screen should be given it.
    void apply(Queue &queue, const Picture &picture, const Bitmap &out) const;

    bool operator==(const Viewing &) const = default;
};

} // namespace calotype
