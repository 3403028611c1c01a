// The entry points for libFuzzer. The variable DM_READER names the reader.

#include "common/base/Files.h"
#include "tests/fuzz/readers/Readers.h"

#include <QCoreApplication>

namespace {

struct Harness {
    dm::Catalogs builtIn;
    dm::fuzz::Reader reader;
};

Harness& harness()
{
    static Harness one;
    return one;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    const auto readers = dm::fuzz::allReaders();
    harness() = {*dm::loadBuiltInCatalogs(*dm::findDataFolder()), readers.value(qEnvironmentVariable("DM_READER"))};
    if (!harness().reader)
        qFatal("DM_READER must be one of: %s", qPrintable(readers.keys().join(' ')));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    if (const QString broken = harness().reader({data, static_cast<qsizetype>(size)}, harness().builtIn);
        !broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
