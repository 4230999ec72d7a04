#include "ui/document/sidecar_store.h"

#include "pipeline/edit/sidecar.h"
#include "ui/failure.h"

#include <QCoreApplication>

namespace calotype {
namespace {

using namespace std::chrono_literals;

constexpr auto saveDelay = 300ms;
constexpr auto retryDelay = 2s;

} // namespace

SidecarStore::SidecarStore()
{
    m_worker.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SidecarStore::saveNow);
}

SidecarStore::~SidecarStore()
{
    // No result is delivered from here on: its receiver may be gone.
    for (const auto &[photo, unsaved] : m_unsaved)
        write(photo, unsaved.history);
    m_worker.waitForDone();
}

void SidecarStore::load(const QString &photo, const Receiver &receiver)
{
    m_worker.start([this, photo, receiver] {
        std::optional<History> stored;
        const QString error = failureOf([&] { stored = readSidecar(sidecarPath(photo)); });
        // Results arrive in the worker's order, so a history that this read has missed is still in m_unsaved.
        QMetaObject::invokeMethod(this, [this, photo, receiver, stored, error] {
            const auto found = m_unsaved.find(photo);
            receiver(found == m_unsaved.end() ? stored : found->second.history, error);
        });
    });
}

void SidecarStore::save(const QString &photo, const History &history)
{
    m_unsaved[photo].history = history;
    saveWithin(saveDelay);
}

void SidecarStore::saveNow()
{
    m_timer.stop();
    for (auto &[photo, unsaved] : m_unsaved)
        if (!std::exchange(unsaved.isBeingWritten, true))
            write(photo, unsaved.history);
}

bool SidecarStore::flush()
{
    wait();
    saveNow();
    wait();
    return m_unsaved.empty();
}

QStringList SidecarStore::failures() const
{
    QStringList errors;
    for (const auto &[photo, unsaved] : m_unsaved)
        if (!unsaved.error.isEmpty())
            errors += unsaved.error;
    return errors;
}

void SidecarStore::write(const QString &photo, const History &history)
{
    m_worker.start([this, photo, history] {
        const QString error = failureOf([&] { writeSidecar(sidecarPath(photo), history); });
        QMetaObject::invokeMethod(this, [this, photo, history, error] { finish(photo, history, error); });
    });
}

void SidecarStore::finish(const QString &photo, const History &written, const QString &error)
{
    Unsaved &unsaved = m_unsaved.at(photo);
    unsaved.isBeingWritten = false;
    const bool isNews = std::exchange(unsaved.error, error) != error;
    if (!error.isEmpty())
        saveWithin(retryDelay);
    else if (unsaved.history != written)
        saveWithin(saveDelay);
    else
        m_unsaved.erase(photo);

    if (error.isEmpty())
        emit saved(photo);
    if (isNews)
        emit failuresChanged();
}

// A change never puts off a save that is due, so a long drag is saved as it goes.
void SidecarStore::saveWithin(std::chrono::milliseconds delay)
{
    if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > delay)
        m_timer.start(delay);
}

void SidecarStore::wait()
{
    m_worker.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace calotype
