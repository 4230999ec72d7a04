#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"

#include <QThreadPool>

#include <stop_token>

namespace calotype {

class SidecarStore;

// Decodes a photo and fetches its history in the background. Only the newest request is answered.
class PhotoOpener : public QObject {
    Q_OBJECT

public:
    explicit PhotoOpener(SidecarStore &sidecars);
    ~PhotoOpener() override;

    // Of a folder, the first photo that can be read.
    void open(const QString &path);
    void cancel();
    bool isBusy() const { return m_isBusy; }

signals:
    void opened(const calotype::SourcePointer &source, const calotype::History &history);
    void failed(const QString &message);
    void busyChanged();

private:
    void decoded(const SourcePointer &source, const QString &error, const std::stop_token &stop);
    void setBusy(bool busy);

    SidecarStore &m_sidecars;
    std::stop_source m_request;
    bool m_isBusy = false;
    QThreadPool m_workers;
};

// "*.dng" and the like, for every kind of photo that can be opened.
QStringList photoPatterns();

} // namespace calotype
