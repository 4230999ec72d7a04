#include "pipeline/compute/program.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace calotype {
namespace {

// A driver cannot see embedded files, so their includes are spliced in here, each once. A path is relative to
// kernels/, or starts with that if the host includes the file too.
QByteArray sourceOf(const QString &file, QStringList &included)
{
    if (included.contains(file))
        return {};
    included += file;
    QFile resource(":/kernels/" + file);
    if (!resource.open(QIODevice::ReadOnly))
        throw Error(Text::tr("The kernel file %1 is missing").arg(file));

    const auto marker = [&](int line) { return QString("#line %1 \"%2\"\n").arg(line).arg(file).toUtf8(); };
    QByteArray source = marker(1);
    for (int number = 1; !resource.atEnd(); ++number) {
        const QByteArray line = resource.readLine();
        if (line.startsWith("#include \""))
            source += sourceOf(QString::fromUtf8(line.split('"')[1]).remove("kernels/"), included) + marker(number + 1);
        else if (line.startsWith("#pragma once"))
            source += '\n';
        else
            source += line;
    }
    return source;
}

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

QString cachePath(const DeviceInfo &device, const QByteArray &recipe)
{
    const QByteArray key = digestOf((device.platform + device.name + device.driver).toUtf8() + recipe).toHex();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/calotype/kernels/" +
           QString::fromLatin1(key);
}

// Makes the cache's folder too.
QString lockPathFor(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    return path + ".lock";
}

// A cached file is a checksum and then the binary. Drivers may crash on a damaged binary instead of refusing it.
QByteArray soundBinary(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha1));
    const QByteArray binary = file.readAll();
    return checksum == digestOf(binary) ? binary : QByteArray();
}

cl::Program loadCached(const Device &device, const QString &path, const std::string &options)
{
    const QByteArray binary = soundBinary(path);
    if (binary.isEmpty())
        return {};
    cl_int status = CL_SUCCESS;
    const cl::Program::Binaries binaries{{binary.begin(), binary.end()}};
    const cl::Program program(device.context(), {device.handle()}, binaries, nullptr, &status);
    return status == CL_SUCCESS && program.build(options.c_str()) == CL_SUCCESS ? program : cl::Program();
}

// The cache only saves time, so failing to write it is no error.
void storeCached(const cl::Program &program, const QString &path)
{
    const auto binaries = program.getInfo<CL_PROGRAM_BINARIES>();
    QSaveFile file(path);
    if (binaries.empty() || !file.open(QIODevice::WriteOnly))
        return;
    const QByteArray binary(reinterpret_cast<const char *>(binaries[0].data()), qsizetype(binaries[0].size()));
    file.write(digestOf(binary) + binary);
    if (file.flush())
        file.commit();
}

} // namespace

Program::Program(const Device &device, const QString &name, const std::string &defines)
    : m_device(device), m_file(name + ".cl"),
      m_options("-cl-std=CL1.2 -cl-denorms-are-zero -w -DLANES=" + std::to_string(device.info().lanes) +
                (device.info().platform == "rusticl" ? " -DRUSTICL " : " ") + defines)
{
    QStringList included;
    m_source = sourceOf(m_file, included);
    m_path = cachePath(device.info(), QByteArray::fromStdString(m_options) + m_source);
}

bool Program::isCached() const
{
    return QFile::exists(m_path);
}

cl::Program Program::load() const
{
    return loadCached(m_device, m_path, m_options);
}

cl::Program Program::build() const
{
    QLockFile lock(lockPathFor(m_path));
    // In short tries, because QLockFile polls less and less often. On a busy machine, a builder of low priority could
    // take far longer than building it again does.
    const QDeadlineTimer patience(std::chrono::seconds(6));
    while (!lock.tryLock(20) && lock.error() == QLockFile::LockFailedError && !patience.hasExpired())
        continue;
    const cl::Program cached = load();
    return cached() ? cached : compile();
}

void Program::buildAhead() const
{
    if (QLockFile lock(lockPathFor(m_path)); lock.tryLock() && soundBinary(m_path).isEmpty())
        compile();
}

cl::Program Program::compile() const
{
    cl_int status = CL_SUCCESS;
    cl::Program program(m_device.context(), m_source.toStdString(), false, &status);
    check(status, "clCreateProgramWithSource");
    if (program.build(m_options.c_str()) != CL_SUCCESS) {
        const std::string log = program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_device.handle());
        throw DriverError(Text::tr("%1 could not build the kernels of %2: %3")
                              .arg(m_device.info().name, m_file, QString::fromUtf8(log.c_str()).simplified()));
    }
    storeCached(program, m_path);
    return program;
}

} // namespace calotype
