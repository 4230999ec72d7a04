#include "pipeline/compute/drivers.h"

#include "pipeline/compute/device.h"
#include "pipeline/core/environment.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/system.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QLibrary>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>
#include <optional>

namespace calotype {
namespace {

constexpr auto vendorsVariable = "OCL_ICD_VENDORS";
// Only Khronos's loader reads this one. Debian's and conda-forge's does not.
constexpr auto librariesVariable = "OCL_ICD_FILENAMES";
constexpr auto trustsDriversVariable = "CALOTYPE_TRUST_DRIVERS";
constexpr QLatin1StringView systemVendors("/etc/OpenCL/vendors/");

// Where the conda environment lists its PoCL. Empty with the system's libraries.
QString ownVendors()
{
    return pathInEnvironment("etc/OpenCL/vendors/");
}

// This runs before main(), while the environment has no other reader. Adding a variable later, on the thread that
// starts the drivers, could move the whole environment.
void configureDrivers()
{
    // PoCL would compile each kernel a second time for its work-group size, hoping to vectorise across work-items.
    // Ours are vectorised already.
    setOwnVariable("POCL_WORK_GROUP_SPECIALIZATION", "0");
    // PoCL sets this as it starts.
    setOwnVariable("HWLOC_PLUGINS_PATH", "/dev/null");

    const QByteArray usual = QFile::encodeName(ownVendors().isEmpty() ? QString(systemVendors) : ownVendors());
    const QByteArray chosen = qgetenv("OPENCL_VENDOR_PATH");
    const QByteArray folder = chosen.isEmpty() ? usual : chosen;
    std::error_code absent;
    const bool mayHaveDrivers =
        std::filesystem::is_directory(folder.constData(), absent) || !qEnvironmentVariableIsEmpty(librariesVariable);
    if (qEnvironmentVariableIsEmpty(vendorsVariable) && mayHaveDrivers)
        setOwnVariable(vendorsVariable, folder);
}
Q_CONSTRUCTOR_FUNCTION(configureDrivers)

bool trustsDrivers()
{
    return qEnvironmentVariableIsSet(trustsDriversVariable);
}

QDir cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/calotype/drivers";
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// A driver is a NAME.icd file that names its library, or else that name itself.
QString libraryOf(const QString &driver)
{
    return driver.endsWith(".icd", Qt::CaseInsensitive) ? QFile::decodeName(contentOf(driver).trimmed()) : driver;
}

QStringList driversIn(const QString &folder)
{
    QStringList drivers;
    if (!folder.isEmpty())
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.icd"}, QDir::Files, QDir::Name))
            drivers += file.absoluteFilePath();
    return drivers;
}

bool isPocl(const QString &driver)
{
    return libraryOf(driver).contains("libpocl");
}

QStringList installedDrivers()
{
    const QString folder = qEnvironmentVariable(vendorsVariable);
    // The loader also takes the name of a single driver there.
    if (!folder.endsWith('/') && !QFileInfo(folder).isDir())
        return {};
    const bool hasOwnPocl = folder == ownVendors();
    const QStringList listed = hasOwnPocl ? driversOfBoth(systemVendors, folder) : driversIn(folder);

    // A library that is given twice would have its devices twice.
    const auto nameOf = [](const QString &driver) { return QFileInfo(libraryOf(driver)).fileName(); };
    QStringList named;
    for (const QString &library : qEnvironmentVariable(librariesVariable).split(':', Qt::SkipEmptyParts))
        if (std::ranges::count(named + listed, nameOf(library), nameOf) == 0 && !(hasOwnPocl && isPocl(library)))
            named += library;
    return named + listed;
}

QString signatureOf(const QStringList &drivers)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(bootId());
    // The linker's cache stands in for libraries that are named without a path, and for those that they need.
    QStringList files{"/etc/ld.so.cache"};
    for (const QString &driver : drivers)
        files << driver << libraryOf(driver);
    for (const QString &path : files) {
        const QFileInfo file(path);
        const qint64 changed = file.lastModified().toMSecsSinceEpoch();
        hash.addData(QFile::encodeName(path) + QByteArray::number(file.size()) + ' ' + QByteArray::number(changed));
    }
    return QString::fromLatin1(hash.result().toHex());
}

// Its lines are the drivers' signature, and then those that failed.
QString verdictPath()
{
    return cacheFolder().filePath("verdict");
}

QStringList readVerdict()
{
    return QString::fromUtf8(contentOf(verdictPath())).split('\n', Qt::SkipEmptyParts);
}

// The cache only saves time, so failing to write it is no error.
void writeVerdict(const QStringList &lines)
{
    cacheFolder().mkpath(".");
    failureOf([&] { saveBytes(verdictPath(), lines.join('\n').toUtf8()); });
}

// Whether a process died or hung while it started the drivers. Removes the files that such processes have left.
bool aStartHasFailed()
{
    bool hasFailed = false;
    for (const QFileInfo &mark : cacheFolder().entryInfoList({"start-*"}, QDir::Files)) {
        const bool hasDied = !isProcessRunning(mark.fileName().section('-', 1, 1).toInt());
        if (hasDied || mark.lastModified().secsTo(QDateTime::currentDateTime()) > longestDriverStart.count())
            hasFailed |= QFile::remove(mark.filePath());
    }
    return hasFailed;
}

// A folder in which the loader finds only these drivers.
class Vendors {
public:
    explicit Vendors(const QStringList &drivers)
    {
        for (qsizetype index = 0; m_folder.isValid() && index < drivers.size(); ++index)
            if (QFile file(m_folder.filePath(QString::number(index) + ".icd")); file.open(QIODevice::WriteOnly))
                file.write(QFile::encodeName(libraryOf(drivers[index])) + '\n');
    }

    bool isValid() const { return m_folder.isValid(); }
    // Some loaders put a file's name straight after it.
    QString path() const { return m_folder.path() + '/'; }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/calotype-drivers-XXXXXX"};
};

bool startTogether(const QStringList &drivers)
{
    const Vendors vendors(drivers);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QString::fromUtf8(vendorsVariable), vendors.path());
    environment.remove(QString::fromUtf8(librariesVariable));
    return runHelper({"devices", "--start-only"}, {}, QDeadlineTimer(longestDriverStart), environment);
}

// Nothing if the test itself does not work.
std::optional<QStringList> findFailing(const QStringList &drivers)
{
    if (startTogether(drivers))
        return QStringList();
    if (!startTogether({}))
        return {};
    // One more at a time, as two that are sound alone may clash over their versions of LLVM. A driver that was only
    // slow to start is tried again here.
    QStringList sound;
    QStringList failing;
    for (const QString &driver : drivers)
        (startTogether(sound + QStringList{driver}) ? sound : failing) += driver;
    return failing;
}

QStringList failingOf(const QStringList &drivers)
{
    const QString signature = signatureOf(drivers);
    if (aStartHasFailed())
        QFile::remove(verdictPath());
    if (const QStringList verdict = readVerdict(); verdict.value(0) == signature)
        return verdict.mid(1);
    const std::optional<QStringList> failing = findFailing(drivers);
    // With no driver left, there is nothing to lose by trying again next time.
    if (failing && failing != drivers)
        writeVerdict(QStringList{signature} + *failing);
    return failing.value_or(QStringList());
}

} // namespace

QStringList driversOfBoth(const QString &systemFolder, const QString &ownFolder)
{
    QStringList drivers = driversIn(systemFolder);
    drivers.removeIf(isPocl);
    return drivers + driversIn(ownFolder);
}

bool runHelper(const QStringList &arguments, const std::stop_token &stop, QDeadlineTimer deadline,
               QProcessEnvironment environment)
{
    const QString program = programFolder() + "/calotype-cli";
    if (!QCoreApplication::instance() || !QFileInfo::exists(program))
        return false;
    environment.insert(QString::fromUtf8(trustsDriversVariable), "1");
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setStandardInputFile(QProcess::nullDevice());
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    process->setChildProcessModifier(dieWithParent);
    process->start(program, arguments);
    if (!process->waitForStarted())
        return false;
    while (!stop.stop_requested() && !deadline.hasExpired())
        if (process->waitForFinished(10))
            return process->exitStatus() == QProcess::NormalExit && process->exitCode() == 0;
    process->kill();
    // One that is stuck in the kernel's part of a driver never ends, and the destructor would wait for it.
    if (!process->waitForFinished(1000))
        std::ignore = process.release();
    return false;
}

QStringList setAsideFailingDrivers()
{
    static const QStringList notices = [] {
        QStringList drivers = installedDrivers();
        QStringList sentences;
        for (const QString &driver : trustsDrivers() || drivers.isEmpty() ? QStringList() : failingOf(drivers)) {
            drivers.removeOne(driver);
            sentences += Text::tr("The OpenCL driver %1 crashed or hung as it started, and is not used. "
                                  "'calotype-cli devices' tries it again.")
                             .arg(driver);
        }
        // The loader reads one folder.
        if (!sentences.isEmpty() || drivers != driversIn(qEnvironmentVariable(vendorsVariable))) {
            static const Vendors sound(drivers); // Children need it too, for as long as this process lives.
            if (sound.isValid() || !sentences.isEmpty()) {
                setOwnVariable(vendorsVariable, QFile::encodeName(sound.path()));
                if (!qEnvironmentVariableIsEmpty(librariesVariable))
                    setOwnVariable(librariesVariable, "");
            }
        }
        return sentences;
    }();
    return notices;
}

void loadSystemDriversFirst()
{
    if (ownVendors().isEmpty())
        return;
    for (const QString &driver : driversIn(qEnvironmentVariable(vendorsVariable))) {
        if (isPocl(driver))
            continue;
        QLibrary library(libraryOf(driver));
        library.setLoadHints(QLibrary::ResolveAllSymbolsHint);
        library.load(); // It stays loaded. One that fails is the loader's to skip.
    }
}

void forgetFailingDrivers()
{
    if (readVerdict().size() > 1)
        QFile::remove(verdictPath());
}

void startDriversAndExit()
{
    forceExitAfter(2 * longestDriverStart, 1);
    try {
        const Device device(findDevice({}));
        std::_Exit(0);
    } catch (const Error &) {
        std::_Exit(0);
    }
}

// Helpers leave no file, as they are often killed while they start.
DriverStart::DriverStart()
    : m_mark(cacheFolder().filePath(QString("start-%1-XXXXXX").arg(QCoreApplication::applicationPid())))
{
    if (!trustsDrivers() && cacheFolder().mkpath(".") && m_mark.open())
        m_mark.fileName(); // It has no name on the disk until that is asked for.
}

} // namespace calotype
