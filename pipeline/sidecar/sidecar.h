#pragma once

#include "pipeline/edit/history.h"

namespace calotype {

// Histories in files that are given by name. A photo's own sidecar is reached through its Record.

QString sidecarPath(const QString &photo);

// Whether a LUT or a layer that is not at its path from the sidecar's folder is taken from where it was last seen.
enum class MovedFiles { Follow, Ignore };

// Nothing if the file is absent or holds no history of ours. Throws if it is unreadable or damaged.
std::optional<History> readSidecar(const QString &path, MovedFiles moved = MovedFiles::Follow);

// For a file that the user has named, such as a preset: it is an error too if there is no history in it.
History readEditFile(const QString &path, MovedFiles moved = MovedFiles::Follow);

// Replaces our part of the file atomically, and keeps the rest. Throws rather than overwrite a damaged file.
void writeSidecar(const QString &path, const History &history);

} // namespace calotype
