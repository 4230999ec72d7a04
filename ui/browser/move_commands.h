#pragma once

#include "pipeline/library/photo_mover.h"

#include <QPointer>
#include <QTimer>

class QProgressDialog;

namespace calotype {

struct AppContext;
class Shoot;

// Carries out Rename, Move to a folder, and Show in the file manager.
class MoveCommands : public QObject {
    Q_OBJECT

public:
    MoveCommands(const AppContext &app, Shoot &shoot);

public slots:
    // Asks nothing. The photos take their sidecars, their virtual copies and the other halves of their pairs along.
    void move(const std::vector<calotype::Photo> &photos, const QString &folder);

signals:
    // From the old paths of photos' files to the new. It also comes for Undo and Redo.
    void moved(const calotype::PhotoMover::Paths &paths);

private:
    void askForNames();
    void askForFolder();
    void showInFileManager();
    void showProgress();
    void report(const PhotoMover::Paths &paths, const QString &news, const QStringList &warnings);

    const AppContext &m_app;
    Shoot &m_shoot;
    PhotoMover m_mover;
    QString m_notice; // The last that it has posted.
    QTimer m_progressTimer;
    QPointer<QProgressDialog> m_progress;
};

} // namespace calotype
