#pragma once

#include "pipeline/edit/settings.h"

#include <memory>
#include <span>

namespace calotype {

class Operator;
struct Source;
struct SourceInfo;

// The fixed order of processing. Within a stage, operators run in the order of operatorTypes().
enum class Stage {
    Raw, // These do not render: they configure the source's development.
    Retouch,
    Denoise,
    Geometry,
    Scene,
    Display, // Only one is active at a time.
    Grading,
    Sharpening,
};

// What is known of an operator without running it.
struct OperatorType {
    QString id{};
    QString label{};
    QString tooltip{};
    Stage stage = Stage::Scene;
    int version = 1;
    bool repeatable = false; // Whether an edit may have more than one instance.
    std::vector<Parameter> parameters{};

    // The settings, switched off, that the operator starts from on a photo.
    std::function<Settings(const SourceInfo &)> defaults{};
    // Its part in the photo's default look; switched off if it has none.
    std::function<Settings(const Source &)> look{};
    // Brings other parameters up to date after the user has changed the parameter `key`.
    std::function<void(Settings &, const QString &key, const SourceInfo &)> changed{};
    std::function<std::shared_ptr<const Operator>(const Settings &, const Source &)> create{};

    // Turns the values of version `from`, as text, into those of the next version that render the same.
    std::function<void(std::map<QString, QString> &values, int from)> upgrade{};

    const Parameter *parameter(const QString &key) const; // Null if there is none.
};

// Every operator, in the order of processing.
std::span<const OperatorType> operatorTypes();
const OperatorType *findOperatorType(const QString &id); // Null if there is none.

} // namespace calotype
