#pragma once

#include <QStringList>

namespace calotype {

// A `calotype-cli kernels` process that builds programs into the cache. It is a process because PoCL compiles one
// program at a time, and holds up every launch meanwhile. It only saves time, so if there is no such program beside
// this one, or it fails, nothing happens.
class Builder {
public:
    Builder(int deviceIndex, const QStringList &programs);
    ~Builder(); // Ends it.
    Q_DISABLE_COPY_MOVE(Builder)

    void lowerPriority() const;

private:
    int m_process = 0;
};

} // namespace calotype
