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
    // rewritten. Call it before anything has moved.
    QByteArray rewritten(const QString &sidecar, const QString &from, const QString &to) const;

private:
    QHash<QString, QString> m_moved; // With real folders.
};

} // namespace calotype
