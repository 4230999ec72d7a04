#pragma once

#include "pipeline/edit/edit.h"

namespace calotype {

// Settings to put on any photo: the active ones of a file in the sidecar's format.
class Preset {
public:
    // Where the user's presets are, each as NAME.xmp.
    static QString folder();
    static QStringList names();
    // One of names(), or the path of a file. An unknown one throws a usage error that lists the nearest.
    static Preset named(const QString &nameOrPath);

    // One for each instance. Files that the preset names are found from its own folder.
    std::vector<Settings> stepsFor(const Source &source) const;

private:
    Preset(QString path, Edit edit);

    QString m_path;
    Edit m_edit;
};

} // namespace calotype
