#pragma once

#include "pipeline/core/error.h"

#include <QCommandLineParser>

#include <optional>

namespace calotype::cli {

using Options = QList<QCommandLineOption>;

// What follows a command's name. Whatever is wrong with it throws a usage error that names the option.
class Arguments {
public:
    // The first of `words` is the program's name.
    Arguments(const QStringList &words, const Options &options);

    bool has(const QString &option) const { return m_parser.isSet(option); }
    int count(const QString &option) const { return int(m_parser.optionNames().count(option)); }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    std::optional<int> integer(const QString &option, int low, int high) const;
    void allowOnlyOne(const QString &option, const QString &other) const;

    QStringList operands() const { return m_parser.positionalArguments(); }
    void allowOperands(qsizetype most) const;
    // The one and only operand.
    QString photo() const;

    // The list of options, for the help.
    QString optionsText() const;

private:
    QCommandLineParser m_parser;
};

} // namespace calotype::cli
