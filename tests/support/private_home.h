#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace calotype::test {

// Keeps a test program, and those that it starts, away from the user's settings, presets and trash. The cache stays
// where it is, as building the kernels anew would take most of the test's time.
class PrivateHome {
public:
    PrivateHome()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_folder.filePath("config")));
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("data")));
    }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/calotype-home-XXXXXX"};
};

} // namespace calotype::test
