#include "pipeline/export/external_editor.h"

#include "pipeline/core/environment.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace calotype {
namespace {

QString findProgram(QString name)
{
    if (name.startsWith("~/"))
        name.replace(0, 1, QDir::homePath());
    return QStandardPaths::findExecutable(name.contains('/') ? QFileInfo(name).absoluteFilePath() : name);
}

} // namespace

Batch batchForEditing()
{
    // It stays among the originals, so it keeps all their metadata, and colours that sRGB would clip.
    return {.target = {.folder = ".",
                       .isBesidePhotos = true,
                       .pattern = NamePattern("{name}-edit"),
                       .collision = Collision::Rename,
                       .makesOriginals = true},
            .options = {.format = "tiff",
                        .sample = Sample::UInt16,
                        .profile = Profile::named("prophoto"),
                        .metadata = KeptMetadata::All}};
}

QString sourceStemOf(const QString &path)
{
    if (!path.endsWith(".tif", Qt::CaseInsensitive))
        return {};
    // A virtual copy's has that copy's number, and an edit may be edited again.
    static const QRegularExpression tail(R"((?:(?:_v\d+)?-edit(?:-\d+)?)+\.tif$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = tail.match(path);
    return match.hasMatch() ? path.left(match.capturedStart()) : QString();
}

ExternalEditor::ExternalEditor(const QString &command) : m_program(findProgram(command.trimmed()))
{
    // A path that has spaces needs no quotes while it stands alone.
    if (!m_program.isEmpty())
        return;
    m_arguments = QProcess::splitCommand(command);
    const QString name = m_arguments.isEmpty() ? QString() : m_arguments.takeFirst();
    m_program = findProgram(name);
    if (m_program.isEmpty())
        refuse(Text::tr("there is no program '%1'").arg(name));
}

void ExternalEditor::open(const QStringList &paths) const
{
    QStringList arguments = m_arguments;
    for (const QString &path : paths)
        arguments += QFileInfo(path).absoluteFilePath(); // So that none reads as an option.
    QProcess process;
    process.setProgram(m_program);
    process.setArguments(arguments);
    process.setProcessEnvironment(variablesForOthers());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    if (!process.startDetached())
        throw Error(Text::tr("%1: %2").arg(m_program, process.errorString()));
}

} // namespace calotype
