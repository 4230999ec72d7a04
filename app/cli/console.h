#pragma once

#include <QStringList>

#include <functional>

class QJsonObject;

namespace calotype {
struct Progress;
struct ProgressSink;
} // namespace calotype

namespace calotype::cli {

// Each adds a line break.
void print(const QString &text);
void print(const QJsonObject &json);
void printAside(const QString &text);  // On standard error.
void printNotice(const QString &text); // The same, as one line that names the program.
// A line for each of a photo's SourceInfo::notices.
void printNotices(const QString &path, const QStringList &notices);

// Lines of aligned columns. Each letter of `alignment` sets a column to the left ('l') or the right ('r').
QString table(const QList<QStringList> &rows, const QString &alignment, int indent = 0);

// A line on standard error that is written over and over. It shows nothing unless that is a terminal.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    bool isOnTerminal() const { return m_isOnTerminal; }
    void show(const Progress &progress);
    // Before anything else is printed.
    void clear() { replace({}); }

private:
    void replace(const QString &text);

    bool m_isOnTerminal;
    QString m_text;
};

// Does work on so many photos, with a progress line. An interruption stops it. Throws what it throws.
void runWithProgress(int photos, const std::function<void(const ProgressSink &)> &work);

} // namespace calotype::cli
