#include "ui/tools/film/film_importer.h"

#include "pipeline/operators/film/catalogue.h"
#include "ui/context/actions.h"

#include <QAction>

namespace calotype {

FilmImporter::FilmImporter(const Actions &actions, QWidget *window) : QObject(window), m_window(window)
{
    connect(actions[Command::ImportFilms], &QAction::triggered, this,
            [this] { ask(tr("Import film profiles"), QFileDialog::ExistingFiles); });
    connect(actions[Command::ImportFilmFolder], &QAction::triggered, this,
            [this] { ask(tr("Import a folder of film profiles"), QFileDialog::Directory); });
}

void FilmImporter::ask(const QString &title, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(m_window, title, {}, tr("spektrafilm profiles (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, this, &FilmImporter::import);
    dialog->open();
}

void FilmImporter::import(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir())
            files += path;
        else
            for (const QFileInfo &file : QDir(path).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
                files += file.filePath();
    }
    film::Imported result = film::importProfiles(files);
    if (files.isEmpty())
        result.problems += tr("%1: there is no film profile (*.json) in this folder").arg(paths.value(0));
    // Only a few are listed, or the notice would not fit in the window.
    constexpr int mostLines = 10;
    if (const qsizetype more = result.problems.size() - mostLines; more > 1)
        result.problems = result.problems.first(mostLines) << tr("%n more file(s) refused", nullptr, int(more));
    emit finished(int(result.stocks.size()), result.problems.join('\n'));
}

} // namespace calotype
