#pragma once

#include "pipeline/compute/device.h"

namespace calotype {

// The embedded kernels/NAME.cl for one device, and its binary in the cache on disk, which processes share.
class Program {
public:
    Program(const Device &device, const QString &name, const std::string &defines = {});

    bool isCached() const;
    // Null unless the cache has a sound binary.
    cl::Program load() const;
    // If another process is building it, waits for that one's binary instead.
    cl::Program build() const;
    // Only for the cache, and only if no other process has built it or is building it.
    void buildAhead() const;

private:
    cl::Program compile() const;

    const Device &m_device;
    QString m_file;
    std::string m_options;
    QByteArray m_source;
    QString m_path;
};

} // namespace calotype
