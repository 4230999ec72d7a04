#include "ui/document/photo_opener.h"

#include "pipeline/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/lens/calibration.h"
#include "ui/document/sidecar_store.h"
#include "ui/failure.h"

#include <QDir>

namespace calotype {
namespace {

SourcePointer decodeFirstIn(const QString &folder, const std::stop_token &stop)
{
    SourcePointer source;
    for (const QFileInfo &file : QDir(folder).entryInfoList(photoPatterns(), QDir::Files)) {
        failureOf([&] { source = decode(file.filePath()); });
        if (source || stop.stop_requested())
            return source;
    }
    throw Error(PhotoOpener::tr("%1: the folder has no photo that can be read").arg(QDir::toNativeSeparators(folder)));
}

} // namespace

QStringList photoPatterns()
{
    QStringList patterns;
    for (const QString &suffix : readableSuffixes())
        patterns += "*." + suffix;
    return patterns;
}

PhotoOpener::PhotoOpener(SidecarStore &sidecars) : m_sidecars(sidecars)
{
    // A decoder cannot be interrupted. With two, the newest photo need not wait for one that is no longer wanted.
    m_workers.setMaxThreadCount(2);
}

PhotoOpener::~PhotoOpener()
{
    m_request.request_stop();
    m_workers.clear();
}

void PhotoOpener::open(const QString &path)
{
    cancel();
    setBusy(true);
    m_workers.start([this, path, stop = m_request.get_token()] {
        SourcePointer source;
        const QString error =
            failureOf([&] { source = QFileInfo(path).isDir() ? decodeFirstIn(path, stop) : decode(path); });
        // The panels will ask for it, and the first answer loads a database.
        if (source)
            lens::Calibration::lookUp(*source);
        QMetaObject::invokeMethod(this, [this, source, error, stop] { decoded(source, error, stop); });
    });
}

void PhotoOpener::cancel()
{
    std::exchange(m_request, {}).request_stop();
    m_workers.clear();
    setBusy(false);
}

void PhotoOpener::decoded(const SourcePointer &source, const QString &error, const std::stop_token &stop)
{
    if (stop.stop_requested())
        return;
    if (!source) {
        setBusy(false);
        emit failed(error);
        return;
    }
    m_sidecars.load({source->path}, [this, source, stop](const Record &record) {
        if (stop.stop_requested())
            return;
        emit opened(source, record.history ? *record.history : History::startFor(*source));
        setBusy(false);
    });
}

void PhotoOpener::setBusy(bool busy)
{
    if (std::exchange(m_isBusy, busy) != busy)
        emit busyChanged();
}

} // namespace calotype
