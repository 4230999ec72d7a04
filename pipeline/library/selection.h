#pragma once

#include "pipeline/sidecar/photo.h"

#include <QObject>

namespace calotype {

// The photos that commands such as Export and Paste act on, in the order in which they are shown.
class Selection : public QObject {
    Q_OBJECT

public:
    const std::vector<Photo> &photos() const { return m_photos; }
    void set(std::vector<Photo> photos)
    {
        if (std::exchange(m_photos, std::move(photos)) != m_photos)
            emit changed();
    }

    // The one that has the focus, which need not be among them.
    const Photo &current() const { return m_current; }
    void setCurrent(const Photo &photo) { m_current = photo; }

    // The folder that is open; empty if none is.
    const QString &folder() const { return m_folder; }
    void setFolder(const QString &folder)
    {
        if (std::exchange(m_folder, folder) != folder)
            emit folderChanged();
    }

signals:
    void changed();
    void folderChanged();

private:
    std::vector<Photo> m_photos;
    Photo m_current;
    QString m_folder;
};

} // namespace calotype
