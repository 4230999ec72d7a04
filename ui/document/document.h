#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"
#include "ui/document/gesture.h"

#include <QObject>

namespace calotype {

// The photo that is being edited, and its history. Every change that the user makes goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    void open(SourcePointer source, History history);
    void close() { open({}, {}); }

    bool isOpen() const { return m_source != nullptr; }
    const SourcePointer &source() const { return m_source; }
    QString folder() const;
    const History &history() const { return m_history; }
    const Edit &edit() const { return m_edit; }

    Settings settings(const Instance &instance) const;
    // What a reset goes back to on this photo.
    Settings defaults(const Instance &instance) const;
    // The first instance, and the further ones that have been added and not removed.
    std::vector<Instance> instances(const QString &id) const;

    void setValue(const Instance &instance, const QString &key, const Value &value, Gesture gesture = Gesture::Begins);
    void setValues(const Instance &instance, const std::map<QString, Value> &values, Gesture gesture);
    void setEnabled(const Instance &instance, bool enabled);
    void reset(const Instance &instance);
    void addInstance(const QString &id);
    void removeInstance(const Instance &instance);

    void moveTo(int cursor);
    void undo() { moveTo(m_history.cursor() - 1); }
    void redo() { moveTo(m_history.cursor() + 1); }
    void compress();

    // Says that files on which the edit may depend are no longer what they were.
    void noticeFiles();

signals:
    void photoChanged();
    void edited();  // The history has changed, and wants saving.
    void changed(); // After either of those.
    void filesChanged();

private:
    struct Run {
        Instance instance;
        QStringList keys;
        History before;
    };

    Settings removed(const Instance &instance) const;
    void push(const Settings &settings);
    void announce();

    SourcePointer m_source;
    History m_history;
    Edit m_edit;
    std::optional<Run> m_run; // The gesture that made the last step, while it may still go on.
};

} // namespace calotype
