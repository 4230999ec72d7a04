#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace calotype {

struct SourceInfo;

using Value = std::variant<bool, double, QString>;

// The same in every locale, and exact: Parameter::parse() gives the value back.
QString toText(const Value &value);

enum class Unit { None, Stops, Pixels, Kelvin, Degrees, Micrometres, Millimetres, Percent };

// What to write after a number; empty for Unit::None.
QString symbolOf(Unit unit);

struct Range {
    double low = 0;
    double high = 1;

    bool operator==(const Range &) const = default;
};

struct Option {
    QString key;
    QString label;
};

QStringList keysOf(const std::vector<Option> &options);

// These two throw a usage error that says what is allowed. The first gives the option's index.
qsizetype parseChoice(const QString &key, const std::vector<Option> &options);
int parseInteger(const QString &text, int low, int high);

// A number that has a name.
struct Stop {
    double value = 0;
    QString label;
};

// Holds while the parameter `key` has one of `values`, as toText() writes them, or none of them if `negated`.
struct Condition {
    QString key{};
    QStringList values{};
    bool negated = false;
};

// One row of an operator's table. The panel, the command line, the sidecar and the reference all come from it.
struct Parameter {
    enum class Kind {
        Number,
        Integer,
        Toggle,
        Choice, // One of the options.
        Name,   // One of the options, which may differ between machines: a stored name is kept even if it is unknown.
        File,   // One of the options, if there are any, or a path relative to the photo's folder. May be empty.
        Data,   // JSON, such as a curve's points, that has an editor of its own. May be empty.
    };
    enum class Travel { Linear, Logarithmic }; // Of a slider.
    // The control that the window shows for it; ui/tools/special_controls.cpp makes them.
    enum class Form {
        Plain, // The usual one for its kind.
        Curves,
        Mask,
        Spots,
        WhiteBalance,
        AutoLight,
        CropRatio,
        LensProfile,
        FilmStock,
        TintWheels,
        Layer,
        InputProfile,
        Mixer,
        NegativeCalibration,
    };

    QString key{};
    QString label{};
    QString tooltip{};
    Range range{};                    // Nothing outside is accepted.
    std::optional<Range> softRange{}; // What a slider spans, if that is less.
    Unit unit = Unit::None;
    Travel travel = Travel::Linear;
    int decimals = 2;                     // Shown; values are kept exactly.
    bool isFraction = false;              // The window shows it a hundred times as large, like the other amounts.
    std::vector<unsigned> trackColours{}; // Along its slider, from the left, in sRGB as 0xRRGGBB.
    QString group{};                      // Parameters that have one fold away under this title.
    Condition shownWhen{};
    bool (*shownFor)(const SourceInfo &) = nullptr; // If it has an effect on only some photos.
    std::function<std::vector<Option>()> options{};
    // For a name whose options are slow to list: throws, with the reason, unless this machine has it.
    std::function<void(const QString &)> lookUp{};
    std::vector<Stop> stops{}; // A number that has any is chosen from a list, though it may still be any other.
    QString fileFilter{};      // As a file dialog takes it.
    bool hidden = false;       // Stored, but set by the product instead of the user.
    bool measured = false;     // A fact about one photo. It is never copied: another photo gets its own.
    Form form = Form::Plain;
    std::function<void(const QString &)> check{}; // Of data, or a file by its path: throws what is wrong with it.
    Kind kind = Kind::Number;
    Value fallback{};

    const Stop *stopAt(const Value &value) const; // Null if there is none.
    QStringList optionKeys() const;
    QStringList namedOptionKeys() const;        // To list for the user: without the empty one that stands for none.
    QString describe(const Value &value) const; // In a word or two for the user.
    // Throws a usage error that gives the range or the options. Names and files are not looked up.
    Value parse(const QString &text) const;
};

} // namespace calotype
