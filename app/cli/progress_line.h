#pragma once

#include "pipeline/export/progress.h"

namespace calotype::cli {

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

} // namespace calotype::cli
