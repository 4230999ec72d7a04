#pragma once

#include "pipeline/edit/history.h"

namespace calotype {

// Settings to put on any photo: what an edit has changed of its own photo's default look.
class Preset {
public:
    // Where the user's presets are, each as NAME.xmp.
    static QString folder();
    static QStringList names(); // The user's.
    static QString pathFor(const QString &name);
    // The user's, a built-in one, or the path of a file. An unknown one throws a usage error that lists the nearest.
    static Preset named(const QString &nameOrPath);
    // Any file in the sidecar's format. Throws if there is no edit in it.
    static Preset read(const QString &path);
    // Some instances of a photo's edit. Those that it has not changed go back to their default on other photos too.
    static Preset of(const History &history, const SourceInfo &source, const std::vector<Instance> &chosen);

    // Whether named() takes it for a preset's name rather than a file's.
    static bool isName(const QString &text);
    // The name of the group of steps that a preset makes, by which a later one knows what it replaces.
    static QString groupFor(const QString &name);
    // The preset's name again. Nothing for any other group.
    static std::optional<QString> nameIn(const QString &group);

    // What it sets, with paths as they are seen from its own folder.
    const std::vector<Settings> &settings() const { return m_settings; }
    // Whether its masks have selections, which a Selector is to make on each photo.
    bool selects() const;
    // At most one for each instance. Files that the preset names stay the same files, and masks come along.
    std::vector<Step> stepsFor(const SourceInfo &source, const History &history = {}) const;
    // Replaces the file's edit. Throws if it cannot.
    void write(const QString &path) const;

private:
    Preset(QString folder, const History &history);

    std::optional<Settings> suitedTo(const SourceInfo &source, Settings settings) const;
    Settings relocated(Settings settings, const SourceInfo &source) const;

    QString m_folder;
    std::vector<Settings> m_base; // Tells what kind of photo it was made on, and under what light.
    std::vector<Settings> m_settings;
    std::vector<NamedMask> m_masks; // Those of the edit that it was made from.
    std::vector<Instance> m_defaults;
};

// Whether it takes effect in only a part of the picture.
bool hasMask(const Settings &settings);
// Whether an edit that starts from `base` is that of a raw, and that of any picture of the scene's light.
bool isRawLook(const std::vector<Settings> &base);
bool isSceneLook(const std::vector<Settings> &base);

} // namespace calotype
