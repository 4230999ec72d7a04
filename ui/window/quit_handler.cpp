#include "ui/window/quit_handler.h"

#include "pipeline/library/batch_editor.h"
#include "pipeline/library/sidecar_store.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/widgets/question.h"

#include <QApplication>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSettings>
#include <QTextStream>

namespace calotype {
namespace {

using namespace std::chrono_literals;

// What was lost when there was nobody to ask. The next start says so.
constexpr char lossKey[] = "session/lost";

} // namespace

QuitHandler::QuitHandler(const AppContext &app) : m_app(app)
{
    QSettings settings;
    if (const QString loss = settings.value(lossKey).toString(); !loss.isEmpty()) {
        app.notices.post(NoticeBar::Topic::LastExit, tr("Calotype was ended before it had finished. %1").arg(loss));
        settings.remove(lossKey);
    }
#if QT_CONFIG(sessionmanager)
    // The window stays open, as the user may still cancel logging out.
    connect(qApp, &QGuiApplication::commitDataRequest, this, &QuitHandler::saveWithoutAsking, Qt::DirectConnection);
#endif
}

void QuitHandler::quitOnSignals()
{
    m_signals.emplace();
    connect(&*m_signals, &QuitSignals::received, this, [this] {
        if (std::exchange(m_isForced, true))
            return;
        saveWithoutAsking();
        m_app.window.close();
        QCoreApplication::exit();
    });
}

bool QuitHandler::mayQuit()
{
    // A stroke takes a moment. A paste that is under way may take minutes, and is asked about at once.
    const bool wasIdle = m_app.batchEditor.photosLeft() == 0;
    m_app.batchEditor.takeOverWaitingWork();
    if (wasIdle)
        waitForBatchEdits();
    if (const int left = m_app.batchEditor.photosLeft();
        left > 0 && !confirmLoss(&m_app.window, tr("Settings have yet to be put on %n photo(s).", nullptr, left),
                                 tr("Quit anyway")))
        return false;
    if (!waitForSaves())
        return false;
    if (m_app.sidecars.problems().hasChangesInMemory() &&
        !confirmLoss(&m_app.window, m_app.sidecars.warning(), tr("Quit without saving")))
        return false;
    QSettings().remove(lossKey);
    return true;
}

// Not for longer than a session waits. It handles no window event.
void QuitHandler::waitForBatchEdits()
{
    for (const QDeadlineTimer deadline(5s); m_app.batchEditor.photosLeft() > 0 && !deadline.hasExpired();) {
        QThread::msleep(1);
        for (QObject *receiver : std::initializer_list<QObject *>{&m_app.sidecars, &m_app.batchEditor})
            QCoreApplication::sendPostedEvents(receiver, QEvent::MetaCall);
    }
}

bool QuitHandler::waitForSaves()
{
    SidecarStore &sidecars = m_app.sidecars;
    sidecars.flush(QDeadlineTimer(300ms));
    if (sidecars.progress().left == 0)
        return true;

    QProgressDialog dialog(&m_app.window);
    dialog.setWindowTitle(tr("Saving"));
    dialog.setCancelButtonText(tr("Do not quit"));
    dialog.setAutoReset(false);
    // The bar is set directly, as the dialog's own setValue() handles events.
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    dialog.setBar(bar);
    const auto refresh = [&] {
        const auto [done, left] = sidecars.progress();
        dialog.setLabelText(tr("Calotype will quit when it has saved %Ln more photo(s).", nullptr, left));
        bar->setRange(0, done + left);
        bar->setValue(done);
        if (left == 0)
            dialog.accept();
    };
    connect(&sidecars, &SidecarStore::progressChanged, &dialog, refresh);
    refresh();
    return dialog.exec() == QDialog::Accepted;
}

// The display may be going too, and Qt ends the process when it notices that. So no window event is handled here.
void QuitHandler::saveWithoutAsking()
{
    SidecarStore &sidecars = m_app.sidecars;
    m_app.finishTyping();
    m_app.batchEditor.takeOverWaitingWork();
    if (const int left = sidecars.progress().left; left > 1)
        QTextStream(stderr) << "calotype: " << tr("saving %n photo(s) before quitting", nullptr, left) << Qt::endl;
    sidecars.flush();
    waitForBatchEdits();

    QStringList losses;
    if (!sidecars.flush())
        losses += sidecars.warning();
    if (const int left = m_app.batchEditor.photosLeft(); left > 0)
        losses += tr("Settings were not put on %n photo(s).", nullptr, left);
    if (losses.isEmpty())
        return;
    QTextStream(stderr) << "calotype: " << losses.join('\n') << Qt::endl;
    QSettings().setValue(lossKey, losses.join('\n'));
}

} // namespace calotype
