#pragma once

#include "pipeline/sidecar/photo.h"

#include <QObject>
#include <QWidget>

class QAction;

namespace calotype {

class EditingElsewhere;
class ExportDialog;
class ExportList;
class ExportQueue;
class ExportSettings;
class PrintDialog;
struct AppContext;

// The queue's progress in little room, with a button that cancels it. It hides while the queue is idle.
class ExportStatus : public QWidget {
    Q_OBJECT

public:
    // A click on its text triggers `showList`.
    ExportStatus(ExportQueue &queue, QAction *showList);
};

// Carries out the commands that export photos, print them, and hand them to another program.
class Exporting : public QObject {
    Q_OBJECT

public:
    explicit Exporting(const AppContext &app);
    ~Exporting() override;

    // Tells of exports that are under way. Whoever shows it owns it.
    QWidget *status() const { return m_status; }
    // False if an export is under way, and the user wants it to go on.
    bool mayQuit() const;

private:
    void ask();
    void repeat();
    void print();
    // `others` are the names of saved settings, which each make a batch too.
    void start(const std::vector<Photo> &photos, const ExportSettings &settings, const QStringList &others);
    void report() const;

    const AppContext &m_app;
    std::unique_ptr<ExportQueue> m_queue;
    std::unique_ptr<ExportDialog> m_dialog;
    std::unique_ptr<ExportList> m_list;
    std::unique_ptr<PrintDialog> m_printDialog;
    std::unique_ptr<EditingElsewhere> m_editingElsewhere;
    QWidget *m_status;
};

} // namespace calotype
