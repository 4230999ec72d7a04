#pragma once

#include <QString>

namespace calotype::test {

// The path of a file such as "raw/photo.dng" under data/ in the folder that CALOTYPE_TEST_DATA names.
// Empty if that is not set: the test then reports itself skipped.
QString sampleFile(const QString &name);

} // namespace calotype::test
