#pragma once

#include <QFileDialog>

namespace calotype {

class Actions;

// Carries out the commands that import film profiles.
class FilmImporter : public QObject {
    Q_OBJECT

public:
    FilmImporter(const Actions &actions, QWidget *window);

signals:
    // There is a line of `refusals` for each file that was refused.
    void finished(int imported, const QString &refusals);

private:
    void ask(const QString &title, QFileDialog::FileMode mode);
    void import(const QStringList &paths);

    QWidget *m_window;
};

} // namespace calotype
