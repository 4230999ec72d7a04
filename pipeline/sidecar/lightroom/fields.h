#pragma once

#include "pipeline/metadata/xmp.h"

#include <QMap>
#include <QSet>

namespace calotype::lightroom {

// Reads one structure of Lightroom's settings, and notes what was asked for: the rest has no equal in Calotype.
class Fields {
public:
    // The structure must outlive it.
    explicit Fields(const XmpValue &structure);

    bool has(const QString &name) const { return m_values.contains(name); }
    // Whether it has more than a file's name or a version.
    bool hasSettings() const;

    QString text(const QString &name);
    bool flag(const QString &name, bool otherwise = false);
    // These two throw if it is anything else. A list may have several numbers in each item.
    double number(const QString &name, double otherwise = 0);
    std::vector<double> numbers(const QString &name);
    const XmpValue &value(const QString &name); // Empty if there is none.

    // As if those whose names start like one of these were not there.
    void drop(const QStringList &starts);
    // The names of those that have not been asked for, and would change the picture.
    QStringList unread() const;

private:
    QMap<QString, const XmpValue *> m_values;
    QSet<QString> m_read;
};

// Separated by commas or spaces. Throws an error with `name` if there is anything else.
std::vector<double> numbersIn(const QString &text, const QString &name);

// The start of a name that is too long to show, with no character cut in half.
QString shortened(const QString &name);
// A setting with the name that it has been given, as in Look “Vintage”.
QString labelled(const QString &setting, const QString &name);
// For the user: those names under Lightroom's headings, as in "Calibration (RedHue, BlueHue)".
QString listOf(const QStringList &unmatched);

} // namespace calotype::lightroom
