#pragma once

#include "pipeline/io/source.h"
#include "pipeline/library/job_queue.h"

#include <map>

namespace calotype {

// Decodes the files that are wanted, in the background, and holds them for as long as they are.
class PhotoOpener : public QObject {
    Q_OBJECT

public:
    explicit PhotoOpener(JobQueue &jobs);

    // Most urgent first, in place of those wanted so far.
    void want(const QStringList &paths);
    // Until it is done, both are empty.
    SourcePointer sourceOf(const QString &path) const;
    QString failureFor(const QString &path) const;
    // It is decoded anew if it is wanted.
    void forget(const QString &path);
    // Whether what is held comes from another version of the file.
    bool isOutdated(const QString &path, Hash version) const;

signals:
    void finished(const QString &path, const QString &failure);

private:
    struct Result {
        SourcePointer source{};
        QString failure{};
        Hash version = 0;
    };

    void dispatch();
    void receive(const QString &path, const Result &result);

    QStringList m_wanted;
    std::map<QString, Result> m_results;
    std::map<QString, bool> m_running; // Whether the result is still good.
    JobQueue::Lane m_lane;
};

// "*.dng" and the like, for every kind of photo that can be opened.
QStringList photoPatterns();

} // namespace calotype
