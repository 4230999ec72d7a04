#include "pipeline/library/photo_opener.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/lens/calibration.h"

namespace calotype {

QStringList photoPatterns()
{
    QStringList patterns;
    for (const QString &suffix : readableSuffixes())
        patterns += "*." + suffix;
    return patterns;
}

PhotoOpener::PhotoOpener(JobQueue &jobs)
    : m_lane(jobs, JobQueue::Priority::Opening, std::clamp(QThread::idealThreadCount() / 2, 1, 3) + 1)
{
}

void PhotoOpener::want(const QStringList &paths)
{
    m_wanted = paths;
    std::erase_if(m_results, [&](const auto &pair) { return !paths.contains(pair.first); });
    dispatch();
}

SourcePointer PhotoOpener::sourceOf(const QString &path) const
{
    return m_results.contains(path) ? m_results.at(path).source : nullptr;
}

QString PhotoOpener::failureFor(const QString &path) const
{
    return m_results.contains(path) ? m_results.at(path).failure : QString();
}

void PhotoOpener::forget(const QString &path)
{
    m_results.erase(path);
    if (m_running.contains(path))
        m_running[path] = false;
    dispatch();
}

bool PhotoOpener::isOutdated(const QString &path, Hash version) const
{
    return m_results.contains(path) && m_results.at(path).version != version;
}

// A decoder cannot be interrupted, so one thread is kept for the most urgent file.
void PhotoOpener::dispatch()
{
    for (const QString &path : std::as_const(m_wanted)) {
        const int threads = m_lane.width() - (path == m_wanted.constFirst() ? 0 : 1);
        if (m_results.contains(path) || m_running.contains(path) || std::ssize(m_running) >= threads)
            continue;
        m_running[path] = true;
        m_lane.start([this, path] {
            Result result{.version = versionOfFile(path)};
            result.failure = failureOf([&] { result.source = decode(path); });
            // The panels will ask for it, and the first answer loads a database.
            if (result.source)
                lens::Calibration::lookUp(*result.source);
            QMetaObject::invokeMethod(this, [this, path, result] { receive(path, result); });
        });
    }
}

void PhotoOpener::receive(const QString &path, const Result &result)
{
    if (m_running.extract(path).mapped() && m_wanted.contains(path)) {
        m_results[path] = result;
        emit finished(path, result.failure);
    }
    dispatch();
}

} // namespace calotype
