#pragma once

#include <QObject>

class QWidget;

namespace calotype {

class ExportDialog;
struct Studio;

// Carries out the commands that export photos.
class Exporting : public QObject {
    Q_OBJECT

public:
    explicit Exporting(const Studio &studio);

    // Tells of exports that are under way. Whoever shows it owns it.
    QWidget *status() const { return m_status; }
    // False if an export is under way, and the user wants it to go on.
    bool mayQuit() const;

private:
    ExportDialog *m_dialog;
    QWidget *m_status;
};

} // namespace calotype
