#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace calotype::test {

// Keeps a test program, and those that it starts, away from the user's settings, presets, thumbnails and trash. The
// kernels' cache stays where it is, as building them anew would take most of the test's time.
class PrivateHome {
public:
    PrivateHome()
    {
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_folder.filePath("config")));
        qputenv("CALOTYPE_THUMBNAIL_DIR", QFile::encodeName(m_folder.filePath("thumbnails")));
        qputenv("CALOTYPE_INDEX_DIR", QFile::encodeName(m_folder.filePath("index")));
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("data")));
    }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/calotype-home-XXXXXX"};
};

} // namespace calotype::test
