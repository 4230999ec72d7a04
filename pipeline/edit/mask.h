#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/edit/asset.h"
#include "pipeline/edit/settings.h"

#include <QPointF>
#include <QSize>
#include <QString>

#include <functional>
#include <vector>

// Points are fractions of the upright source's width and height, and lengths are fractions of its long edge.
// A stored mask may leave members out, so the defaults here must never change.
namespace calotype {

inline int longEdge(QSize size)
{
    return std::max(size.width(), size.height());
}

inline QPointF inPixels(QPointF point, QSize source)
{
    return {point.x() * source.width(), point.y() * source.height()};
}

// In fractions of the long edge both ways, so that circles are round.
inline QPointF inLengths(QPointF point, QSize source)
{
    return inPixels(point, source) / longEdge(source);
}

struct Stroke {
    static constexpr Range usualRadii{0.0005, 0.25};

    std::vector<QPointF> points{};
    double radius = 0.03;
    double hardness = 0.5;
    double strength = 1;
    bool erase = false;
    bool edges = false;              // It paints only what is like the colour under its centre.
    std::vector<double> pressures{}; // A pen's, at each point. Empty for a mouse.

    // From the JSON of one stroke.
    static Stroke parse(const QString &text);

    bool operator==(const Stroke &) const = default;
};

// Each shape uses only some of the members.
struct MaskPart {
    enum class Shape { Linear, Radial, Brush, Luminance, Colour, Image, Sky, Subject, Object, Mask, Group };
    enum class Mode { Add, Subtract, Intersect };

    static constexpr int mostClicks = 64;

    Shape shape = Shape::Linear;
    Mode mode = Mode::Add;
    bool invert = false;

    QPointF from{0.5, 0.25}; // A linear gradient is full here,
    QPointF to{0.5, 0.55};   // and has faded here.
    QPointF centre{0.5, 0.5};
    std::array<double, 2> radii{0.2, 0.2};
    double angle = 0; // Clockwise, in degrees.
    std::vector<Stroke> strokes{};
    double low = 60; // CIE lightness.
    double high = 100;
    Vector3 colour{0.18, 0.18, 0.18}; // Working RGB.
    double tolerance = 20;
    double softness = 0.5;
    bool refine = false;            // A range follows the picture's edges, and a colour goes more by its hue.
    Asset image{};                  // A grey PNG, stretched over the upright source. A selection has its result here.
    QString file{};                 // Where the image is to come from, until Mask::importImages().
    std::vector<QPointF> points{};  // On an object,
    std::vector<QPointF> exclude{}; // and beside it.
    QString mask{};                 // The id of another of the edit's masks.
    std::vector<MaskPart> parts{};  // Of a group,
    double feather = 0;             // which is feathered as a mask is.

    bool isRange() const { return shape == Shape::Luminance || shape == Shape::Colour; }
    bool isSelection() const { return shape == Shape::Sky || shape == Shape::Subject || shape == Shape::Object; }
    // A selection that is still to be made on this photo.
    bool isPending() const { return isSelection() && image.id.isEmpty(); }
    Bitmap decodedImage() const;
    // With the few digits that a pointer's place deserves, and each number within its range.
    MaskPart rounded() const;

    bool operator==(const MaskPart &) const = default;
};

// Where an operator takes effect. With no parts, that is everywhere.
struct Mask {
    static constexpr int mostParts = 32;
    static constexpr double widestFeather = 0.1;

    std::vector<MaskPart> parts{};
    bool invert = false;
    double feather = 0;
    // These two are for its users, and leave its coverage alone.
    double amount = 1;
    bool hidden = false;
    // Only in a plan's copy: the settings that remove things from the photo, which its selections follow.
    std::optional<Settings> retouching{};

    // Throws a usage error that says what is wrong, and where. Images have no bytes yet.
    static Mask parse(const QString &text);
    // The same for one that the user has just written, whose ranges are refined unless it says otherwise.
    static Mask parseNew(const QString &text);
    // Exact: parse() gives the mask back.
    QString text() const;

    // Throws a usage error if it has too many parts, strokes or points.
    void checkSize() const;
    // Reads the files that its parts name, and makes them its own.
    void importImages();
    // Gives its images their bytes. Throws a usage error if one is not among `assets`.
    void attach(const Assets &assets);

    // These two also go through the parts of its groups.
    void forEachPart(const std::function<void(MaskPart &)> &change);
    bool hasPart(const std::function<bool(const MaskPart &)> &test) const;

    // Whether it depends on the picture's pixels.
    bool readsPicture() const;
    Hash hash() const; // Of its coverage.

    bool operator==(const Mask &) const = default;
};

// One of an edit's masks. Any number of instances use it, by having its id as their parameter `mask`.
struct NamedMask {
    QString id{};
    // One with no name was made for an instance, and lasts only as long as something uses it.
    QString name{};
    // Its ranges and its feather look at this instance's input, so that it selects the same pixels for all its users.
    // That is the earliest that has ever used it, and has no id until one does.
    Instance place{};
    Mask mask{};

    const QString &title() const { return name.isEmpty() ? id : name; }

    bool operator==(const NamedMask &) const = default;
};

void collectAssets(const Mask &mask, Assets &assets);

} // namespace calotype
