#include "pipeline/core/environment.h"

namespace calotype {

QString pathInEnvironment(const char *relative)
{
    const QString environment = QString::fromUtf8(CALOTYPE_ENVIRONMENT);
    return environment.isEmpty() ? QString() : environment + '/' + QString::fromUtf8(relative);
}

} // namespace calotype
