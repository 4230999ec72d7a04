#include "pipeline/export/settings_file.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QTextStream>

#include <algorithm>

namespace calotype {
namespace {

QStringList linesOf(const QString &path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    static const QRegularExpression lineEnd(R"(\r\n|\r|\n)");
    return file.size() > mostBytes ? QStringList() : QTextStream(&file).readAll().split(lineEnd);
}

// Whether it is just what QSettings writes, as earlier versions did: every key in order, and nothing unescaped.
bool isFromQSettings(const QStringList &lines)
{
    const QStringList keys{"depth", "dither",  "existing", "folder",  "format", "metadata",
                           "name",  "profile", "quality",  "sharpen", "size"};
    static const QRegularExpression value(
        R"re(^(?:(?! )(?:[^"\\;,=]|\\[\\"0abfnrtvx])*+(?<! )|"(?:[^"\\]|\\[\\"0abfnrtvx])*+")$)re");
    if (lines.size() != keys.size() + 2 || lines.first() != "[General]" || !lines.last().isEmpty())
        return false;
    return std::ranges::equal(keys, lines.mid(1, keys.size()), [](const QString &key, const QString &line) {
        return line.startsWith(key + '=') && value.match(line.section('=', 1)).hasMatch();
    });
}

bool isFreeText(const QString &key)
{
    return QStringList{"folder", "name", "profile", "border-colour", "watermark", "watermark-text"}.contains(key);
}

// Only if every backslash and quote in it is escaped, as in a saved file. Else they stand for themselves.
QString unescaped(QString text)
{
    static const QRegularExpression allEscaped(R"(^(?:[^"\\]|\\["\\])*+$)");
    static const QRegularExpression escape(R"(\\(.))");
    if (allEscaped.match(text).hasMatch())
        text.replace(escape, "\\1");
    return text.startsWith("@@") ? text.mid(1) : text;
}

QString valueOf(const QString &key, const QString &typed)
{
    static const QRegularExpression quoted(R"re(^"((?:[^"\\]|\\.)*+|[^"]*)"\s*(?:[;#].*)?$)re");
    const QRegularExpressionMatch inQuotes = quoted.match(typed);
    if (!isFreeText(key)) {
        static const QRegularExpression comment("[;#].*");
        return (inQuotes.hasMatch() ? inQuotes.captured(1) : QString(typed).remove(comment)).trimmed().toLower();
    }
    if (inQuotes.hasMatch())
        return unescaped(inQuotes.captured(1));
    // Not "Smith; Jones" or "Take #2".
    static const QRegularExpression likeComment(R"((?:^|\s);.*|(?:^|\s)#(?:\s.*|$)|(?:\s\s|\t)#.*)");
    if (const QRegularExpressionMatch match = likeComment.match(typed); match.hasMatch())
        refuse(Text::tr("%1: '%2' may be a comment or a part of the value; put a comment on a line of its own, or the "
                        "value in quotes")
                   .arg(key, match.captured().trimmed()));
    return unescaped(typed);
}

QString keyOf(const QString &line)
{
    return line.section('=', 0, 0).trimmed().toLower();
}

// A line that is passed over could be the one that says what metadata to leave out, so each is understood or refused.
void readLine(const QString &line, int number, ExportSettings &settings)
{
    static const QRegularExpression saysNothing(R"(^(?:\[\s*General\s*\]\s*)?(?:[;#].*)?$)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (saysNothing.match(line).hasMatch())
        return;
    if (line.contains(QChar::ReplacementCharacter))
        refuse(Text::tr("the text is not in UTF-8; save the file as that"));
    if (!line.contains('='))
        refuse(Text::tr("'%1' is neither [General] nor of the form key=value").arg(line));
    const QString key = keyOf(line);
    if (const QStringList known = ExportSettings::keys(); !known.contains(key))
        refuse(Text::tr("unknown key '%1'; the nearest are %2").arg(key, nearestNames(key, known)));
    if (settings.lineOf(key) > 0)
        refuse(Text::tr("'%1' has been set on line %2 already").arg(key).arg(settings.lineOf(key)));
    settings.set(key, valueOf(key, line.section('=', 1).trimmed()), number);
}

ExportSettings read(const QString &path)
{
    const QStringList lines = linesOf(path);
    if (isFromQSettings(lines)) {
        ExportSettings settings = ExportSettings::readFrom(QSettings(path, QSettings::IniFormat));
        for (int index = 1; index + 1 < lines.size(); ++index)
            settings.set(keyOf(lines[index]), settings.value(keyOf(lines[index])), index + 1);
        return settings;
    }
    static const QRegularExpression setting(R"(^\s*[A-Za-z][\w -]*\s*[=:])");
    if (lines.filter(setting).isEmpty() || lines.join(QString()).contains(QChar::Null))
        throw Error(Text::tr("there are no export settings in it"));
    ExportSettings settings;
    for (int index = 0; index < lines.size(); ++index)
        ExportSettings::atLine(index + 1, [&] { readLine(lines[index].trimmed(), index + 1, settings); });
    return settings;
}

QString lineFor(const QString &key, QString value)
{
    if (value.contains('\n') || value.contains('\r'))
        refuse(Text::tr("%1: a line break cannot be saved").arg(key));
    static const QRegularExpression needsQuotes(R"([;#,="\\]|^\s|\s$)");
    const QString quote = value.contains(needsQuotes) ? QString('"') : QString();
    if (value.startsWith('@'))
        value.prepend('@');
    return key + '=' + quote + value.replace('\\', "\\\\").replace('"', "\\\"") + quote + '\n';
}

} // namespace

ExportSettings readSettingsFile(const QString &path)
{
    return withErrorContext(path, [&] { return read(path); });
}

void writeSettingsFile(const QString &path, const ExportSettings &settings)
{
    // The comment also tells the file from an earlier version's, so that a backslash typed into it stays one.
    QString text = "; Export settings of Calotype\n[General]\n";
    for (const QString &key : ExportSettings::keys())
        text += lineFor(key, settings.value(key));
    QDir().mkpath(QFileInfo(path).path());
    saveBytes(path, text.toUtf8());
}

} // namespace calotype
