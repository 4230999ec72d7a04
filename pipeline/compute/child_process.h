#pragma once

#include <QProcessEnvironment>

#include <chrono>

namespace calotype {

// Set for a child, which starts the drivers that it is given without testing them.
inline constexpr auto trustsDriversVariable = "CALOTYPE_TRUST_DRIVERS";

// A silent run of the calotype-cli beside this program. If there is none, nothing runs.
// Not a QProcess, which would belong to the thread that happened to start it.
class ChildProcess {
public:
    explicit ChildProcess(const QStringList &arguments,
                          QProcessEnvironment environment = QProcessEnvironment::systemEnvironment());
    ~ChildProcess(); // Ends it.
    Q_DISABLE_COPY_MOVE(ChildProcess)

    void lowerPriority() const;
    // Whether it ends within that time, with status 0.
    bool succeedsWithin(std::chrono::milliseconds time);

private:
    int m_process = 0;
};

} // namespace calotype
