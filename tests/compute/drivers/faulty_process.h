#pragma once

#include "tests/compute/drivers/laptop_gpu.h"

#include <QProcess>

#include <csignal>

namespace calotype::test {

// One of the programs, on the laptop's GPU with a fault.
class FaultyProcess : public QProcess {
public:
    FaultyProcess(const QString &path, const QStringList &words, const QString &fault)
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("LD_PRELOAD", CALOTYPE_LAPTOP_GPU);
        variables.insert(QString::fromUtf8(gpuFaultVariable), fault);
        setProcessEnvironment(variables);
        // Whatever runs the tests may ignore these.
        setChildProcessModifier([] {
            std::signal(SIGINT, SIG_DFL);
            std::signal(SIGHUP, SIG_DFL);
        });
        start(path, words);
    }

    ~FaultyProcess() override
    {
        kill();
        waitForFinished();
    }

    bool waitForHang() { return waitForReadyRead(patience) && readAllStandardOutput() == "hung\n"; }
    bool waitForEnd() { return waitForFinished(patience); }
    // The time is ample for a busy machine. Without a forced exit, no time would be enough.
    bool endsAfter(int signal) { return ::kill(pid_t(processId()), signal) == 0 && waitForFinished(20'000); }

private:
    static constexpr int patience = 240'000;
};

} // namespace calotype::test
