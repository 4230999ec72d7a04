#pragma once

#include <QString>

// Writes a file as the process dies, if the watched library is to blame: that is, if the library is on the stack of the
// thread that crashes or calls exit(). A signal from outside, a power cut or a crash elsewhere writes nothing.
// The file holds the library's label, a line break and the details.
namespace calotype::crashReport {

// Call it once, before the library starts, so that its own signal handlers come before ours.
void enable(const QString &path);
// For good. Call it when the program has done its work and is about to end.
void disable();
// The shared library that has code at this address.
void watchLibrary(const void *address, const QString &label);
// For one thread only.
void setDetails(const QByteArray &details);
// Call it after the library has loaded or compiled something. LLVM replaces the handler of abort() and does not pass
// the signal on, and exit() destroys newer static objects, which crashes other threads, before it calls older handlers.
void renewHandlers();

} // namespace calotype::crashReport
