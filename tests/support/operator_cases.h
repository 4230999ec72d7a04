#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/edit/operator_type.h"

#include <QTemporaryDir>

namespace calotype::test {

double rampAlpha(int x, int y);
// The values at which a parameter is likeliest to go wrong.
std::vector<Value> extremesOf(const Parameter &parameter);
Edit only(const Settings &settings);
bool takesMask(const OperatorType &type);

// Settings for tests that walk the list of operators, and the files that those name.
class OperatorCases {
public:
    OperatorCases();

    // On, with a file, a curve or spots for any parameter that asks for them.
    Settings usual(const OperatorType &type, const Source &source) const;
    // Every number moved some way off its default, and every option in turn, so that no stage stays switched off.
    std::vector<Settings> varied(const OperatorType &type, const Source &source) const;
    // Each shows the last of varied() through another mask. None if the operator takes no mask.
    std::vector<Settings> masked(const OperatorType &type, const Source &source) const;
    // The usual, the varied and the masked.
    std::vector<Settings> variations(const OperatorType &type, const Source &source) const;

private:
    QTemporaryDir m_folder;
};

} // namespace calotype::test
