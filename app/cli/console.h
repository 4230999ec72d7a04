#pragma once

#include <QStringList>

class QJsonObject;

namespace calotype::cli {

// Each adds a line break.
void print(const QString &text);
void print(const QJsonObject &json);
void printAside(const QString &text);  // On standard error.
void printNotice(const QString &text); // The same, as one line that names the program.

// Lines of aligned columns. Each letter of `alignment` sets a column to the left ('l') or the right ('r').
QString table(const QList<QStringList> &rows, const QString &alignment, int indent = 0);

} // namespace calotype::cli
