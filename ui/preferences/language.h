#pragma once

#include <QLocale>
#include <QTranslator>

namespace calotype {

// Translates the application for as long as it lives. Operators' tables keep the texts that they were first made
// with, so it must come before anything that asks for one. Numbers keep to the system's locale whatever the language.
class Language {
public:
    // `code` is one of codes(). With any other, it is the first of the system's languages that there is.
    explicit Language(const QString &code, const QLocale &system = QLocale::system());

    // Such as "de", for each embedded translation.
    static QStringList codes();
    // As its speakers write it.
    static QString nameOf(const QString &code);

private:
    QTranslator m_plurals;
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace calotype
