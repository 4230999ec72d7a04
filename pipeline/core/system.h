#pragma once

#include <QString>

#include <cstddef>
#include <optional>

// What Qt does not offer about memory, processes and files. Any thread may call these.
namespace calotype {

// In bytes.
qint64 physicalMemory();
qint64 peakProcessMemory();
// Call it for memory that has not been touched yet. Faulting a photo in by pages of 4 kB takes several times as long
// as filling it.
void preferLargePages(void *first, std::size_t bytes);

// For this thread, and the threads and processes that it starts. 19 is the lowest. QThread's priorities do nothing on
// Linux.
void setThreadNiceness(int niceness);
// For QProcess::setChildProcessModifier(): the child is killed when the thread that started it ends.
void dieWithParent();
bool isProcessRunning(qint64 id);
// As QCoreApplication::applicationDirPath(), which is not thread-safe.
QString programFolder();
// Changes when the computer restarts.
QByteArray bootId();
// The width of the terminal on standard error, if there is one.
std::optional<int> terminalColumns();

// The same for all of a file's names: links, and other spellings on a card that ignores case.
using FileId = std::pair<quint64, quint64>;
std::optional<FileId> fileId(const QString &path);
// Extended attributes of up to 256 bytes. On a file system that has none, nothing is set and the value is empty.
QByteArray fileAttribute(const QString &path, const char *name);
void setFileAttribute(const QString &path, const char *name, const QByteArray &value);
// False if the new name is taken, where QFile::rename() would go on to copy over it. Throws for other failures.
bool renameUnlessTaken(const QString &from, const QString &to);

} // namespace calotype
