#include "pipeline/core/environment.h"

#include "pipeline/core/system.h"

#include <QFileInfo>

#include <map>
#include <mutex>

namespace calotype {
namespace {

// Empty if the program is still in its build folder, or uses the system's libraries.
QString bundleFolder()
{
    static const QString folder = [] {
        const QString above = QFileInfo(programFolder()).path();
        return QFileInfo::exists(above + "/etc/calotype-fonts.conf") ? above : QString();
    }();
    return folder;
}

// What the variables were before setOwnVariable(). One that was not set is null.
struct UsersValues {
    std::mutex mutex;
    std::map<QString, QString> values;
};

UsersValues &usersValues()
{
    static UsersValues values;
    return values;
}

// This runs before main(), while the variables have no other reader.
void configureBundle()
{
    if (bundleFolder().isEmpty())
        return;
    // There is no Clang. PoCL has it as a library, which looks for the linker beside this path.
    setOwnVariable("POCL_PATH_CLANG", QFile::encodeName(pathInEnvironment("bin/clang")));
    if (qEnvironmentVariableIsEmpty("FONTCONFIG_FILE"))
        setOwnVariable("FONTCONFIG_FILE", QFile::encodeName(pathInEnvironment("etc/calotype-fonts.conf")));
    // The plug-ins there are for another build of Qt.
    setOwnVariable("QT_PLUGIN_PATH", {});
    setOwnVariable("QT_QPA_PLATFORM_PLUGIN_PATH", {});
}
Q_CONSTRUCTOR_FUNCTION(configureBundle)

} // namespace

QString pathInEnvironment(const char *relative)
{
    const QString environment = bundleFolder().isEmpty() ? QString::fromUtf8(CALOTYPE_ENVIRONMENT) : bundleFolder();
    return environment.isEmpty() ? QString() : environment + '/' + QString::fromUtf8(relative);
}

void setOwnVariable(const char *name, const QByteArray &value)
{
    const std::scoped_lock lock(usersValues().mutex);
    usersValues().values.try_emplace(QString::fromUtf8(name), qEnvironmentVariable(name));
    if (value.isNull())
        qunsetenv(name);
    else
        qputenv(name, value);
}

QProcessEnvironment variablesForOthers()
{
    const std::scoped_lock lock(usersValues().mutex);
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : usersValues().values) {
        if (value.isNull())
            variables.remove(name);
        else
            variables.insert(name, value);
    }
    return variables;
}

} // namespace calotype
