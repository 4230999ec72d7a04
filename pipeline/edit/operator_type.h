#pragma once

#include "pipeline/edit/settings.h"

#include <memory>
#include <span>

namespace calotype {

class Edit;
class Operator;
struct Mask;
struct Source;
struct SourceInfo;

// The fixed order of processing. Within a stage, operators run in the order of operatorTypes().
enum class Stage {
    Raw, // These do not render: they configure the source's development.
    Retouch,
    Denoise,
    Geometry, // The "before" view keeps these, so that it lines up with "after".
    Scene,
    Display, // Only one is active at a time.
    Grading,
    Sharpening,
};

// The tabs of the tools column in their order, and then the tools that have a mode of their own.
enum class ToolSection { Basic, Colour, Look, Detail, Optics, Effects, OwnMode };

// Where an operator's panel is in the tools column.
struct PanelPlace {
    ToolSection section = ToolSection::Effects;
    int order = 0; // Within the section, lowest first.
    bool unfolded = false;
    bool onlyIfUsed = false; // Another tool offers what it does, so it is there only for an edit that has it.
};

// Which photos an operator's settings usually suit. Copying and saving a preset tick it accordingly.
enum class Scope { AnyPhoto, SameShoot, OnePhoto };

// Describes a copy of one operator's settings from one photo to another.
struct SettingsTransfer {
    std::optional<Settings> sourceDefaults; // On the photo that they come from, if they are known.
    Settings targetDefaults;
    bool changesKind = false; // From a raw to any other file, or back.
};

// What is known of an operator without running it.
struct OperatorType {
    QString id{};
    QString label{};
    QString tooltip{};
    QString keywords{}; // Other words that a photographer may search for it by, with commas between them.
    Stage stage = Stage::Scene;
    PanelPlace panel{};
    // Its programs in kernels/, without ".cl", which are compiled before they are needed: those that it uses at its
    // usual settings, and those that only some settings use. Any that is not listed is compiled on first use.
    QStringList programs{};
    QStringList extraPrograms{};
    int version = 1;
    bool repeatable = false; // Whether an edit may have more than one instance.
    bool maskable = false;   // Whether instances have a mask, an opacity and a blend mode. It is then repeatable.
    // Its result is kept in tiles, and a first frame may do without it. It must not move pixels or change alpha.
    bool costly = false;
    Scope scope = Scope::AnyPhoto;
    // A display transform is not copied from a raw to a finished picture, unless it removes that picture's tone curve.
    bool undoesToneCurve = false;
    bool inDefaultLook = false; // Whether `look` switches it on for some photos.
    std::vector<Parameter> parameters{};

    // The settings, switched off, that the operator starts from on a photo.
    std::function<Settings(const SourceInfo &)> defaults{};
    // Its part in the photo's default look; switched off if it has none.
    std::function<Settings(const Source &)> look{};
    // Brings other parameters up to date after the user has changed the parameter `key`. May be null.
    std::function<void(Settings &, const QString &key, const SourceInfo &)> changed{};
    std::function<std::shared_ptr<const Operator>(const Settings &, const Source &)> create{};
    // For one that is maskable: what renders a mask's coverage, or, given none, moves a coverage as the picture moved.
    std::function<std::shared_ptr<const Operator>(const Mask *)> createMask{};
    // Turns the values of version `from`, as text, into those of the next version that render the same. Null in
    // version 1.
    std::function<void(std::map<QString, QString> &values, int from)> upgrade{};
    // The settings for another photo, or nothing if they have no meaning there. If null, the stage decides.
    std::function<std::optional<Settings>(const Settings &, const SettingsTransfer &)> transfer{};
    // Why it has no effect on an edit, for its panel to say; empty if it has one. May be null.
    std::function<QString(const Edit &, const Source &)> whyIdle{};

    const Parameter *parameter(const QString &key) const; // Null if there is none.
};

// A program calls this at start-up with operators::catalogue(), after it has installed its translators and before it
// starts a thread. Pointers into an earlier list become invalid.
void setOperatorTypes(std::vector<OperatorType> types);
// Every operator, in the order of processing.
std::span<const OperatorType> operatorTypes();
// The same, in the order of the tools column.
std::vector<const OperatorType *> operatorTypesByPanel();
const OperatorType *findOperatorType(const QString &id); // Null if there is none.

} // namespace calotype
