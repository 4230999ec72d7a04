// libFuzzer's entry points. CALOTYPE_READER names the reader, whose seeds are put in the corpus: the first argument.

#include "pipeline/operators/catalogue.h"
#include "tests/fuzz/readers.h"

using namespace calotype;
using namespace calotype::test;

namespace {

const Reader &reader()
{
    static const Readers readers;
    static const Reader chosen = [] {
        for (const Reader &candidate : readers.all())
            if (candidate.name == qEnvironmentVariable("CALOTYPE_READER"))
                return candidate;
        qFatal("CALOTYPE_READER names no reader");
    }();
    return chosen;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    setOperatorTypes(operators::catalogue());
    const QString corpus = *count > 1 ? QFile::decodeName((*arguments)[1]) : QString();
    for (int index = 0; QFileInfo(corpus).isDir() && index < reader().seeds.size(); ++index)
        putBytes(QString("%1/seed-%2").arg(corpus).arg(index), reader().seeds[index]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    try {
        reader().read(QByteArray(data, qsizetype(size)));
    } catch (const Error &) {
        return 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
