#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>

namespace calotype {

// Keeps edits pointing at their LUTs, profiles and layers while photos move. Where these were last seen is not enough:
// that may be out of date, and the stored path may lead to another file from the new folder.
class EditFiles {
public:
    // For each photo that moves, as it may be a layer.
    void add(const QString &from, const QString &to);

    // What a sidecar of the photo at `from` has to hold at `to`. Empty if it is right as it is, or is not to be
    // rewritten. Call it before anything has moved. Throws if a layer moves, and the sidecar cannot be changed.
    QByteArray rewritten(const QString &sidecar, const QString &from, const QString &to) const;

    // The same for an edit that stays where it is, and whose paths start from the folder of `photo`. Empty unless one
    // of its layers moves. Throws if it would have to be changed, and cannot be.
    QByteArray withMovedLayers(const QString &sidecar, const QString &photo) const;

private:
    // Counts the files that the edit names, and those of them that move.
    struct Named {
        int files = 0;
        int moving = 0;
    };

    QByteArray redirectedBytes(const QString &sidecar, const QString &from, const QString &to, Named &named) const;

    QHash<QString, QString> m_moved;   // With real folders.
    QHash<QString, QString> m_origins; // The other way round.
};

} // namespace calotype
