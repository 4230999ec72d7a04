#include "tests/support/sample_data.h"

namespace calotype::test {

QString sampleFile(const QString &name)
{
    const QString folder = qEnvironmentVariable("CALOTYPE_TEST_DATA");
    return folder.isEmpty() ? QString() : folder + "/data/" + name;
}

} // namespace calotype::test
