#pragma once

#include "pipeline/library/entry.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

#include <map>
#include <set>

namespace calotype {

// Lists a folder, then reads about its photos one after another, and from then on looks out for changes: all on a
// thread of its own.
class FolderReader : public QObject {
    Q_OBJECT

public:
    FolderReader();
    ~FolderReader() override;

    // An empty name closes it. `guest` is listed too, whatever its ending.
    void open(const QString &folder, const QString &guest = {});
    // Looks for changes at once.
    void survey();
    // These are read before the others.
    void prefer(std::vector<Photo> photos);
    // Its sidecar has just been changed, so a reading that is under way may be out of date.
    void distrust(const Photo &photo);
    void reread(const Photo &photo);
    bool isBusy() const { return !m_unread.empty() || !m_reading.empty(); }

signals:
    // In the order of photosIn().
    void listed(const std::vector<calotype::Photo> &photos);
    void read(const std::vector<calotype::Entry> &entries);
    // At most once for each folder: why photos in it are not listed.
    void incomplete(const QString &notice);

private:
    using Versions = std::map<Photo, Hash>;

    void reportOmissions();
    void takeSurvey(const std::vector<Photo> &photos, const std::vector<Photo> &toRead);
    void surveyWithin(std::chrono::milliseconds delay);
    void readNext();
    void takeEntries(std::vector<Entry> entries);

    QString m_folder;
    QString m_guest;
    // Of each listed photo's files when they were read, or 0 before. It belongs to the thread, and is new for each
    // folder, which also tells late results from an earlier one.
    std::shared_ptr<Versions> m_versions;
    std::optional<std::vector<Photo>> m_listed;
    std::set<Photo> m_unread;
    std::set<Photo> m_reading;
    std::vector<Photo> m_preferred;
    std::chrono::milliseconds m_surveyTime{};
    QFileSystemWatcher m_watcher;
    QTimer m_surveyTimer;
    QTimer m_headStart; // Runs while the first screen has the processor to itself.
    QThreadPool m_worker;
};

} // namespace calotype
