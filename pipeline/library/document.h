#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/edit/settings.h"
#include "pipeline/io/source.h"
#include "pipeline/sidecar/photo.h"

#include <QObject>

namespace calotype {

// The photo that is being edited, and its history. Every change that the user makes goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    void open(SourcePointer source, History history, int copy = 1);
    void close() { open({}, {}); }

    bool isOpen() const { return m_source != nullptr; }
    const SourcePointer &source() const { return m_source; }
    Photo photo() const { return isOpen() ? Photo{m_source->path, m_copy} : Photo(); }
    QString folder() const;
    const History &history() const { return m_history; }
    const Edit &edit() const { return m_edit; }
    // What the canvas shows: a preview while there is one, and else the edit.
    const Edit &shownEdit() const { return m_preview ? *m_preview : m_edit; }
    // Shows an edit that does not enter the history, until this is called with nothing or the history changes.
    void preview(std::optional<Edit> edit);

    Settings settings(const Instance &instance) const;
    // What a reset goes back to on this photo.
    Settings defaults(const Instance &instance) const;
    // The first instance, and the further ones that have been added and not removed.
    std::vector<Instance> instances(const QString &id) const;

    void setValue(const Instance &instance, const QString &key, const Value &value, Gesture gesture = Gesture::Begins);
    void setValues(const Instance &instance, const std::map<QString, Value> &values, Gesture gesture);
    // Changes the mask that the instance uses, for all its users, or gives it one. Its own goes with its last part.
    // Throws a usage error if it is too large.
    void setMask(const Instance &instance, const Mask &mask, Gesture gesture = Gesture::Begins);
    // One step, in which `act` may change that instance, if one is named, and any masks. A gesture goes on for as long
    // as the instance and `what` are the same. If `act` throws, nothing changes.
    void changeEdit(const Instance &instance, const QString &what, Gesture gesture,
                    const std::function<void(Edit &)> &act);
    void setEnabled(const Instance &instance, bool enabled);
    void reset(const Instance &instance);
    void addInstance(const QString &id);
    void removeInstance(const Instance &instance);
    // Makes one group of steps, unless nothing would change.
    void restore(const Edit &edit, const QString &name);

    // For a change that is made to many photos alike, and so is not stepped().
    void setHistory(const History &history);
    void moveTo(int cursor);
    void undo();
    void redo();
    void compress();
    // Takes over what the sidecar has come to hold by other means.
    void adopt(History history);

    // Says that files on which the edit may depend are no longer what they were.
    void noticeFiles();

signals:
    void photoChanged();
    void edited();  // The history has changed.
    void changed(); // After either of those.
    // Before edited(), unless the history was adopted: it wants saving.
    void userEdited(const calotype::History &before);
    // After a step or a group that the user has made, and not an undo. All through a gesture, both are the same.
    void stepped(const calotype::History &before, int gesture);
    void refused(const QString &reason); // A value does not suit this photo.
    void previewChanged();
    void filesChanged();

private:
    // What a gesture changes.
    using Target = std::pair<Instance, QStringList>;

    Settings unset(const Instance &instance) const;
    void step(const Target &target, Gesture gesture, const std::function<void(Edit &)> &act);
    void push(const Settings &settings);
    void change(const std::function<void(History &)> &act);
    void announce();

    SourcePointer m_source;
    mutable std::map<QString, Settings> m_looks; // By operator. They take measuring, and panels ask at every change.
    int m_copy = 1;
    History m_history;
    History m_announced; // As its listeners know it.
    Edit m_edit;
    std::optional<Edit> m_preview;
    Target m_target;                        // Of the last gesture.
    std::optional<History> m_beforeGesture; // While that has made the last step, and may go on.
    int m_gesture = 0;                      // Counts them.
    bool m_isGestureStale = false;          // It began on another photo.
};

} // namespace calotype
