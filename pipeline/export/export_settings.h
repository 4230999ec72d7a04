#pragma once

#include "pipeline/export/batch.h"

class QSettings;

namespace calotype {

// All that the user chooses about an export. Each has a key and a text, which are the same on the command line, in the
// window's fields and in a saved file.
class ExportSettings {
public:
    using KeyNames = std::function<QString(const QString &key)>;

    static constexpr int longestEdge = Sizing::longestEdge;
    static QStringList keys();

    ExportSettings();
    // From its current group. What is not there has its default, and what is unknown is ignored.
    static ExportSettings readFrom(const QSettings &store);
    void writeTo(QSettings &store) const;

    QString value(const QString &key) const { return m_values.at(key); }
    // `line` is where a file has it, which an error about it then gives.
    void set(const QString &key, const QString &value, int line = 0);
    int lineOf(const QString &key) const { return m_lines.contains(key) ? m_lines.at(key) : 0; }
    // Does `work`, and adds the line, unless that is 0, to the message of any error.
    static void atLine(int line, const std::function<void()> &work);

    // These throw a usage error for a wrong value. It starts with what `nameOf` calls the key.
    Target target(const KeyNames &nameOf = std::identity()) const;
    ExportOptions options(const KeyNames &nameOf = std::identity()) const;
    Finishing finishing(const KeyNames &nameOf = std::identity()) const;
    Batch batch(const KeyNames &nameOf = std::identity()) const; // All three, and no photos.

    bool operator==(const ExportSettings &other) const { return m_values == other.m_values; }

private:
    template <typename Parse>
    auto parsed(const KeyNames &nameOf, const QString &key, const Parse &parse) const;

    std::map<QString, QString> m_values;
    std::map<QString, int> m_lines;
};

} // namespace calotype
