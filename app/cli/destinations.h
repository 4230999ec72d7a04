#pragma once

#include "pipeline/io/encoder.h"

#include <set>

namespace calotype::cli {

// Where the exports of some photos go. No two get the same file.
class Destinations {
public:
    // `output` is a file or a folder, and `formatName` may be empty. Throws a usage error if they do not fit.
    Destinations(const QStringList &inputs, const QString &output, const QString &formatName);

    const Format &format() const { return *m_format; }
    QString pathFor(qsizetype input) const { return m_paths.at(input); }

    // Throws if the file cannot or must not be written. An input never may be.
    void check(const QString &path, bool overwrite) const;
    // Makes the output folder, if there is to be one.
    void makeFolder() const;

private:
    using FileId = std::pair<quint64, quint64>;
    // The same for all of a file's names: links, and other spellings on a card that ignores case.
    static std::optional<FileId> idOf(const QString &path);

    const Format *m_format = nullptr;
    QString m_folder;
    QStringList m_paths;
    std::set<FileId> m_inputs;
};

} // namespace calotype::cli
