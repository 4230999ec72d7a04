#pragma once

#include "pipeline/edit/history.h"

namespace calotype {

// Settings to put on any photo: what an edit has changed of its own photo's default look.
class Preset {
public:
    enum class Photos { All, Raws, Others };
    // What it does to one instance.
    struct Entry {
        Settings settings;
        // Only the values that it has are set, and the photo keeps its others; if it is switched off, they go back to
        // their defaults. Otherwise it is the whole tool, whose missing values are defaults. One with a mask is whole.
        bool isPartial = false;
        // For raws or for others, the values are taken as they stand. An instance may have an entry for each.
        Photos photos = Photos::All;
    };
    // An instance of a photo's edit, or some of its parameters.
    struct Choice {
        Instance instance;
        std::optional<QStringList> keys{};
    };
    // Whether a file has its LUTs in it, and so works on any machine.
    enum class Luts { ByPath, Packed };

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
    // The same, down to single settings.
    static Preset ofChoices(const History &history, const SourceInfo &source, const std::vector<Choice> &choices);
    // From no photo. Entries for all photos count as a JPEG's: a white balance is a shift from 6500 K, and the other
    // tools of the raw stage do not reach a raw. Paths must be absolute.
    static Preset from(std::vector<Entry> entries, std::vector<NamedMask> masks = {});

    // Whether named() takes it for a preset's name rather than a file's.
    static bool isName(const QString &text);
    // The name of the group of steps that a preset makes, by which a later one knows what it replaces.
    static QString groupFor(const QString &name);
    // The preset's name again. Nothing for any other group.
    static std::optional<QString> nameIn(const QString &group);

    // What it sets, with paths as they are seen from its own folder.
    std::vector<Settings> settings() const;
    const std::vector<Entry> &entries() const { return m_entries; }
    // Whether its masks have selections, which a Selector is to make on each photo.
    bool selects() const;
    // At most one for each instance. Files that the preset names stay the same files, and masks come along. With
    // an `amount` other than 1, each setting goes that share of the way from the photo's own.
    std::vector<Step> stepsFor(const SourceInfo &source, const History &history = {}, double amount = 1) const;
    // Replaces the file's edit. Throws if it cannot.
    void write(const QString &path, Luts luts = Luts::ByPath) const;

private:
    Preset(QString folder, const History &history);

    static std::vector<Step> stepsToSet(const std::vector<Settings> &list, const std::vector<NamedMask> &masks,
                                        Edit edit);
    std::optional<Settings> suitedTo(const SourceInfo &source, const Entry &entry, const Edit &base) const;
    Settings relocated(Settings settings, const SourceInfo &source) const;

    QString m_folder;
    std::vector<Settings> m_base; // Tells what kind of photo it was made on, and under what light.
    std::vector<Entry> m_entries;
    std::vector<NamedMask> m_masks; // Those of the edit that it was made from.
    std::vector<Instance> m_defaults;
};

// Whether it takes effect in only a part of the picture.
bool hasMask(const Settings &settings);
// Whether an edit that starts from `base` is that of a raw, and that of any picture of the scene's light.
bool isRawLook(const std::vector<Settings> &base);
bool isSceneLook(const std::vector<Settings> &base);

} // namespace calotype
