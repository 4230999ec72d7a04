#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace calotype::test {

// A temporary folder that is made the current one.
struct WorkingFolder : QTemporaryDir {
    WorkingFolder()
    {
        if (!isValid() || !QDir::setCurrent(path()))
            qFatal("There is no folder to work in");
    }
};

struct Outcome {
    int status = -1; // Stays so after a crash.
    QString output;
    QString errors;

    bool succeeded() const { return status == 0 && errors.isEmpty(); }
    bool failedWith(int wantedStatus, const QString &cause) const
    {
        return status == wantedStatus && output.isEmpty() && errors.count('\n') == 1 && errors.contains(cause);
    }
};

// Runs calotype-cli in the current folder. Double quotes hold words together.
inline Outcome runCli(const QString &line,
                      const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment())
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromUtf8(CALOTYPE_CLI), QProcess::splitCommand(line));
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace calotype::test

#define VERIFY_SUCCEEDS(line)                                                                                          \
    do {                                                                                                               \
        const calotype::test::Outcome got = calotype::test::runCli(line);                                              \
        QVERIFY2(got.succeeded(), qPrintable(got.errors));                                                             \
    } while (false)

#define VERIFY_FAILS(line, status, cause)                                                                              \
    do {                                                                                                               \
        const calotype::test::Outcome got = calotype::test::runCli(line);                                              \
        QVERIFY2(got.failedWith(status, cause), qPrintable(got.errors));                                               \
    } while (false)
