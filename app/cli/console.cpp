#include "app/cli/console.h"

#include "pipeline/core/error.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/system.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/progress_sink.h"
#include "pipeline/export/progress.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <atomic>
#include <cstdio>
#include <future>

namespace calotype::cli {
namespace {

bool writeLine(std::FILE *stream, const QString &text)
{
    return std::fputs((text + '\n').toLocal8Bit().constData(), stream) >= 0 && std::fflush(stream) == 0;
}

} // namespace

void print(const QString &text)
{
    if (!writeLine(stdout, text))
        throw Error(Text::tr("cannot write to standard output: %1").arg(qt_error_string()));
}

void print(const QJsonObject &json)
{
    print(QString::fromUtf8(QJsonDocument(json).toJson().trimmed()));
}

void printAside(const QString &text)
{
    writeLine(stderr, text);
}

void printNotice(const QString &text)
{
    printAside("calotype-cli: " + QString(text).replace('\n', ' '));
}

void printNotices(const QString &path, const QStringList &notices)
{
    for (const QString &notice : notices)
        printNotice(path + ": " + notice);
}

QString table(const QList<QStringList> &rows, const QString &alignment, int indent)
{
    QList<qsizetype> widths(alignment.size());
    for (const QStringList &row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());

    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = alignment[column] == 'r' ? row[column].rightJustified(widths[column])
                                                   : row[column].leftJustified(widths[column]);
        QString line = QString(indent, ' ') + row.join("  ");
        while (line.endsWith(' '))
            line.chop(1);
        lines += line;
    }
    return lines.join('\n');
}

ProgressLine::ProgressLine() : m_isOnTerminal(terminalColumns().has_value()) {}

void ProgressLine::show(const Progress &progress)
{
    constexpr int length = 24;
    if (!m_isOnTerminal)
        return;
    const QString bar = QString(int(progress.fraction() * length), '#').leftJustified(length, '.');
    // A line that has wrapped cannot be written over.
    replace(QString("[%1] %2").arg(bar, progress.text()).left(terminalColumns().value_or(80) - 1));
}

void ProgressLine::replace(const QString &text)
{
    if (text == m_text)
        return;
    const QString line = '\r' + text.leftJustified(m_text.size()) + QString(text.isEmpty() ? 1 : 0, '\r');
    std::fputs(line.toLocal8Bit().constData(), stderr);
    m_text = text;
}

void runWithProgress(int photos, const std::function<void(const ProgressSink &)> &work)
{
    catchInterruptions();
    std::stop_source stop;
    std::atomic<double> done = 0;
    std::future<void> end = std::async(std::launch::async, work,
                                       ProgressSink{stop.get_token(), [&](double part) { done = part * photos; }});
    for (ProgressLine line; end.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready;) {
        if (isInterrupted())
            stop.request_stop();
        const double count = done;
        line.show({photos, int(count), count - int(count)});
    }
    end.get();
}

} // namespace calotype::cli
