#pragma once

#include "pipeline/develop/development.h"
#include "pipeline/edit/edit.h"
#include "pipeline/engine/headroom.h"
#include "pipeline/engine/operator.h"
#include "pipeline/io/source.h"

namespace calotype {

// A photo and an edit, made ready to render. Step 0 develops the source; each later one runs an operator.
// Masks are rendered by steps of their own, which branch off and have negative indices.
// Making one does no heavy work. It never changes, so any thread may use it.
class Plan {
public:
    struct Step {
        Instance instance;
        std::shared_ptr<const Operator> action{};
        QSize size;                 // Of its result at scale 1.
        Hash hash;                  // Of the source, this step and all that it depends on.
        Hash geometry = 0;          // Of the source and those steps that move pixels.
        int before = 0;             // The step on whose result it works.
        bool readsPicture = true;   // If not, it needs only that result's geometry.
        int mask = 0;               // The step that renders its mask, if any.
        int neededUntil = 0;        // The last step to which a mask brings its result, if any.
        bool isCostly = false;      // As OperatorType::costly.
        bool onlyZoomedOut = false; // See Operator::isNeeded().

        bool isSkippedAt(double scale) const { return onlyZoomedOut && scale == 1; }
    };

    Plan(SourcePointer source, const Edit &edit, std::span<const OperatorType> types = operatorTypes());
    // For the HDR picture; see hdr_steps.h.
    Plan(SourcePointer source, const Edit &edit, Headroom headroom,
         std::span<const OperatorType> types = operatorTypes());

    const Source &source() const { return *m_source; }
    const Development &development() const { return m_development; }
    // Of all that the network's result depends on, or 0 if it is not used.
    Hash denoisedHash() const { return m_denoisedHash; }
    const Step &step(int index) const { return index < 0 ? m_masks[-index - 1] : m_steps[index]; }
    int lastStep() const { return int(m_steps.size()) - 1; }
    QSize sizeAfter(int index) const { return step(index).size; }
    Hash hashAfter(int index) const { return step(index).hash; }
    QSize size() const { return m_steps.back().size; }
    Hash hash() const { return m_steps.back().hash; }
    bool hasAlpha() const { return m_hasAlpha; }
    // What the edit asks for and this version cannot do.
    const QStringList &problems() const { return m_problems; }

    bool includes(Hash stepHash) const;
    // The part of the step before it that a region of step `index` is made from.
    QRect inputOf(int index, const Region &region) const;
    // The part of a step's mask that a region of the step needs.
    QRect maskInputOf(int index, const Region &region) const;

    // Between points of a step's result and of the upright source, both at scale 1.
    QPointF toSource(int index, QPointF point) const;
    QPointF fromSource(int index, QPointF point) const;

private:
    class HdrSteps;
    using Types = std::span<const OperatorType>;

    std::optional<Settings> configure(const OperatorType &type, const Settings &settings);
    void add(const OperatorType &type, const Settings &settings, int mask);
    void addMasked(const OperatorType &type, Settings settings, const Edit &edit, Types types);
    int addMask(const OperatorType &type, const Instance &user, const NamedMask &mask, Types types);
    int addBranch(Step branch);

    SourcePointer m_source;
    Development m_development;
    Hash m_denoisedHash = 0;
    std::vector<Step> m_steps;
    std::vector<Step> m_masks;
    bool m_hasAlpha;
    QStringList m_problems;
};

} // namespace calotype
