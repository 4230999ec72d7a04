#include "app/cli/progress_line.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

namespace calotype::cli {
namespace {

int terminalColumns()
{
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

ProgressLine::ProgressLine() : m_isOnTerminal(::isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(const Progress &progress)
{
    constexpr int length = 24;
    if (!m_isOnTerminal)
        return;
    const QString bar = QString(int(progress.fraction() * length), '#').leftJustified(length, '.');
    // A line that has wrapped cannot be written over.
    replace(QString("[%1] %2").arg(bar, progress.text()).left(terminalColumns() - 1));
}

void ProgressLine::replace(const QString &text)
{
    if (text == m_text)
        return;
    const QString line = '\r' + text.leftJustified(m_text.size()) + QString(text.isEmpty() ? 1 : 0, '\r');
    std::fputs(line.toLocal8Bit().constData(), stderr);
    m_text = text;
}

} // namespace calotype::cli
