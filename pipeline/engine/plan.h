#pragma once

#include "pipeline/develop/development.h"
#include "pipeline/edit/edit.h"
#include "pipeline/engine/operator.h"
#include "pipeline/io/source.h"

namespace calotype {

// A photo and an edit, made ready to render. Step 0 develops the source; each later one runs an operator.
// Making one does no heavy work. It never changes, so any thread may use it.
class Plan {
public:
    struct Step {
        Instance instance;
        std::shared_ptr<const Operator> action;
        QSize size; // Of its result at scale 1.
        Hash hash;  // Of the source, this step and all before it.
    };

    Plan(SourcePointer source, const Edit &edit, std::span<const OperatorType> types = operatorTypes());

    const Source &source() const { return *m_source; }
    const Development &development() const { return m_development; }
    const Step &step(int index) const { return m_steps[index]; }
    int lastStep() const { return int(m_steps.size()) - 1; }
    QSize sizeAfter(int index) const { return step(index).size; }
    Hash hashAfter(int index) const { return step(index).hash; }
    QSize size() const { return m_steps.back().size; }
    Hash hash() const { return m_steps.back().hash; }
    bool hasAlpha() const { return m_hasAlpha; }
    // What the edit asks for and this version cannot do.
    const QStringList &problems() const { return m_problems; }

    bool includes(Hash stepHash) const;
    // The part of the step before that a region of step `index` is made from.
    QRect inputOf(int index, const Region &region) const;
    // Between points of a step's result and of the upright source, both at scale 1.
    QPointF toSource(int index, QPointF point) const;
    QPointF fromSource(int index, QPointF point) const;

private:
    void add(const OperatorType &type, const Settings &settings);

    SourcePointer m_source;
    Development m_development;
    std::vector<Step> m_steps;
    bool m_hasAlpha;
    QStringList m_problems;
};

} // namespace calotype
