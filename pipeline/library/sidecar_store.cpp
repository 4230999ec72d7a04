#include "pipeline/library/sidecar_store.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_version.h"
#include "pipeline/sidecar/merge.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace calotype {

using namespace std::chrono_literals;

struct SidecarStore::Outcome {
    Record record{};
    std::optional<Trouble> trouble{};
    bool isAside = false;
    Hash version = 0;
};

SidecarStore::SidecarStore()
{
    m_worker.setMaxThreadCount(1);
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(300ms);
    m_retryTimer.setInterval(2s);
    connect(&m_saveTimer, &QTimer::timeout, this, &SidecarStore::saveNow);
    connect(&m_retryTimer, &QTimer::timeout, this, &SidecarStore::retry);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SidecarStore::checkWatched);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &SidecarStore::checkWatched);
}

SidecarStore::~SidecarStore()
{
    // Whoever listens may be gone.
    blockSignals(true);
    m_isClosing = true;
    flush();
    m_worker.waitForDone();
}

void SidecarStore::load(const Photo &photo, const Receiver &receiver)
{
    m_worker.start([this, photo, receiver] {
        // Results arrive in the worker's order, so a change that this read has missed is still pending.
        QMetaObject::invokeMethod(this, [this, photo, receiver, outcome = read(photo)] {
            if (m_isClosing)
                return;
            if (outcome.isAside)
                write(photo);
            else if (!m_pending.contains(photo))
                setTrouble(photo, outcome.trouble);
            receiver(withPending(photo, outcome.record));
        });
    });
}

void SidecarStore::capture(const Photo &photo, const std::function<void(const Record &, const QString &)> &receiver)
{
    if (const auto expected = m_expected.find(photo); expected != m_expected.end()) {
        expected->second.emplace_back([this, photo, receiver] { capture(photo, receiver); });
        return;
    }
    const auto found = m_pending.find(photo);
    m_worker.start([this, photo, receiver, pending = found == m_pending.end() ? Pending() : found->second] {
        QMetaObject::invokeMethod(this, [this, photo, receiver, pending, outcome = read(photo)] {
            if (m_isClosing)
                return;
            // A write that was under way has ended before the read.
            const auto trouble = m_troubles.find(photo);
            const bool hasFailed = trouble != m_troubles.end() && trouble->second.kind == Trouble::Kind::Unsaved;
            Record record = outcome.record;
            for (const auto &change :
                 std::span(pending.changes).subspan(hasFailed ? 0 : pending.beingWritten.value_or(0)))
                change(record);
            const bool isUnknown = outcome.trouble && !outcome.isAside && !record.history;
            receiver(record, isUnknown ? outcome.trouble->cause : QString());
        });
    });
}

void SidecarStore::stopExpecting(const Photo &photo)
{
    if (const auto expected = m_expected.extract(photo))
        for (const std::function<void()> &waiting : expected.mapped())
            waiting();
}

void SidecarStore::change(const Photo &photo, const Record::Change &change)
{
    Pending &pending = m_pending[photo];
    pending.changes.push_back(change);
    pending.ends.reset();
    write(photo);
}

void SidecarStore::changeHistory(const Photo &photo, const History &before, const History &after)
{
    Pending &pending = m_pending[photo];
    if (pending.ends && pending.ends->second == before) {
        pending.changes.pop_back();
        pending.ends = std::make_shared<Ends>(pending.ends->first, after);
    } else {
        pending.ends = std::make_shared<Ends>(before, after);
    }
    pending.changes.emplace_back([ends = pending.ends](Record &record) {
        record.history = record.history ? merged(ends->first, ends->second, *record.history) : ends->second;
    });
    // A change never puts off a save that is due, so a long drag is saved as it goes.
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void SidecarStore::watch(const Photo &photo)
{
    // That a sidecar cannot be read matters only while its photo is in front of the user.
    std::vector<Photo> left;
    for (const auto &[other, trouble] : m_troubles)
        if (other != photo && trouble.kind == Trouble::Kind::Unreadable)
            left.push_back(other);
    for (const Photo &other : left)
        setTrouble(other, std::nullopt);
    m_watched = photo;
    m_watchedVersion = 0;
    checkWatched();
}

void SidecarStore::forget(const Photo &photo)
{
    wait();
    m_pending.erase(photo);
    setTrouble(photo, std::nullopt);
}

void SidecarStore::saveNow()
{
    m_saveTimer.stop();
    for (const auto &[photo, pending] : m_pending)
        write(photo);
}

bool SidecarStore::flush()
{
    wait();
    saveNow();
    wait();
    return m_pending.empty();
}

QString SidecarStore::trouble() const
{
    QStringList lines;
    const auto tell = [&](Trouble::Kind kind, const QString &text) {
        QStringList causes;
        for (const auto &[photo, trouble] : m_troubles)
            if (trouble.kind == kind)
                causes.insert(photo == m_watched ? 0 : causes.size(), trouble.cause);
        if (causes.size() > 1)
            lines += text.arg(tr("%1 (and %n more)", nullptr, int(causes.size() - 1)).arg(causes.front()));
        else if (!causes.isEmpty())
            lines += text.arg(causes.front());
    };
    tell(Trouble::Kind::Unsaved, tr("Edits are not saved. %1"));
    tell(Trouble::Kind::KeptAside, tr("Edits are kept on this computer until the sidecar can take them. %1"));
    tell(Trouble::Kind::Unreadable, tr("The sidecar is left as it is until it is mended or moved away. %1"));
    return lines.join('\n');
}

SidecarStore::Outcome SidecarStore::read(const Photo &photo)
{
    std::optional<Record> aside;
    failureOf([&] { aside = keptAside(photo); });
    Outcome outcome{.record = aside.value_or(Record()), .isAside = aside.has_value()};
    if (const QString error = failureOf([&] { outcome.record = readRecord(photo); }); !error.isEmpty())
        outcome.trouble = {Trouble::Kind::Unreadable, error};
    return outcome;
}

SidecarStore::Outcome SidecarStore::written(const Photo &photo, const std::vector<Record::Change> &changes)
{
    const auto all = [&](Record &record) {
        for (const Record::Change &change : changes)
            change(record);
    };
    Outcome outcome;
    if (const QString error = failureOf([&] { outcome.record = updateRecord(photo, all); }); !error.isEmpty()) {
        const bool isSafe = failureOf([&] { outcome.record = keepAside(photo, all); }).isEmpty() || changes.empty();
        outcome.trouble = {isSafe ? Trouble::Kind::KeptAside : Trouble::Kind::Unsaved, error};
    }
    outcome.version = versionOfFile(photo.sidecar());
    return outcome;
}

void SidecarStore::write(const Photo &photo)
{
    Pending &pending = m_pending[photo];
    if (pending.beingWritten)
        return;
    pending.beingWritten = pending.changes.size();
    pending.ends.reset();
    m_worker.start([this, photo, changes = pending.changes] {
        QMetaObject::invokeMethod(this, [this, photo, outcome = written(photo, changes)] { finish(photo, outcome); });
    });
}

void SidecarStore::finish(const Photo &photo, const Outcome &outcome)
{
    Pending &pending = m_pending.at(photo);
    const auto count = std::ptrdiff_t(std::exchange(pending.beingWritten, std::nullopt).value_or(0));
    const bool isSafe = !outcome.trouble || outcome.trouble->kind != Trouble::Kind::Unsaved;
    if (isSafe) {
        pending.changes.erase(pending.changes.begin(), pending.changes.begin() + count);
        if (pending.changes.empty())
            m_pending.erase(photo);
        else if (!m_saveTimer.isActive())
            m_saveTimer.start();
    }
    if (photo == m_watched)
        m_watchedVersion = outcome.version;
    const bool hasRecovered = !outcome.trouble && m_troubles.contains(photo);
    setTrouble(photo, outcome.trouble);
    if (isSafe && (count > 0 || !outcome.trouble))
        announce(photo, withPending(photo, outcome.record));
    if (hasRecovered)
        retry();
}

// The window may hold the only copy of a history that the sidecar has lost, so it can hand that back first.
void SidecarStore::announce(const Photo &photo, const Record &record)
{
    if (record.history || photo != m_watched) {
        emit changed(photo, record);
        return;
    }
    emit historyMissing(photo);
    emit changed(photo, withPending(photo, record));
}

Record SidecarStore::withPending(const Photo &photo, Record record) const
{
    if (const auto found = m_pending.find(photo); found != m_pending.end())
        for (const Record::Change &change : found->second.changes)
            change(record);
    return record;
}

void SidecarStore::setTrouble(const Photo &photo, const std::optional<Trouble> &trouble)
{
    const auto found = m_troubles.find(photo);
    if (trouble == (found == m_troubles.end() ? std::nullopt : std::optional(found->second)))
        return;
    if (trouble)
        m_troubles.insert_or_assign(photo, *trouble);
    else
        m_troubles.erase(found);
    if (m_troubles.empty())
        m_retryTimer.stop();
    else if (!m_retryTimer.isActive())
        m_retryTimer.start();
    emit troubleChanged(this->trouble());
}

// One at a time and in turn, as a read-only card may hold thousands. Each success leads straight to the next.
void SidecarStore::retry()
{
    auto next = m_troubles.upper_bound(m_lastRetried);
    for (std::size_t tried = 0; tried < m_troubles.size(); ++tried, ++next) {
        if (next == m_troubles.end())
            next = m_troubles.begin();
        if (next->second.kind != Trouble::Kind::Unreadable) {
            m_lastRetried = next->first;
            write(m_lastRetried);
            return;
        }
    }
}

// A watch ends with its file, and programs save by renaming a new one over it. So the folder is watched too.
void SidecarStore::checkWatched()
{
    const QString sidecar = m_watched.sidecar();
    QStringList wanted;
    if (!m_watched.path.isEmpty())
        wanted = {QFileInfo(sidecar).path(), sidecar};
    for (const QString &path : m_watcher.files() + m_watcher.directories())
        if (!wanted.removeOne(path))
            m_watcher.removePath(path);
    for (const QString &path : std::as_const(wanted))
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);

    const auto found = m_pending.find(m_watched);
    if (m_watched.path.isEmpty() || (found != m_pending.end() && found->second.beingWritten))
        return;
    if (const Hash version = versionOfFile(sidecar); std::exchange(m_watchedVersion, version) != version)
        load(m_watched, [this, photo = m_watched](const Record &record) {
            // Half a file, as another program writes it in place, must not take the edit off the screen.
            if (!m_troubles.contains(photo))
                announce(photo, record);
        });
}

void SidecarStore::wait()
{
    const auto isWriting = [](const auto &entry) { return entry.second.beingWritten.has_value(); };
    while (std::ranges::any_of(m_pending, isWriting)) {
        m_worker.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace calotype
