#include "ui/preferences/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace calotype {
namespace {

void install(QTranslator &translator, const QString &name, const QString &folder = ":/translations")
{
    if (translator.load(name, folder))
        QCoreApplication::installTranslator(&translator);
}

QString firstKnown(const QStringList &languages)
{
    for (const QString &language : languages)
        if (const QString code = language.section('-', 0, 0); Language::codes().contains(code))
            return code;
    return "en";
}

} // namespace

Language::Language(const QString &code, const QLocale &system)
{
    const QString chosen = firstKnown(QStringList(code) + system.uiLanguages());
    install(m_plurals, "calotype_en");
    install(m_qt, "qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(m_own, "calotype_" + chosen);
}

QStringList Language::codes()
{
    return QDir(":/translations").entryList().replaceInStrings("calotype_", "").replaceInStrings(".qm", "");
}

QString Language::nameOf(const QString &code)
{
    //: The name of the language of this translation, in that language.
    static constexpr auto name = QT_TRANSLATE_NOOP("calotype::Language", "English");
    QTranslator translator;
    const bool isLoaded = translator.load("calotype_" + code, ":/translations");
    const QString translated = isLoaded ? translator.translate("calotype::Language", name) : QString();
    return translated.isEmpty() ? QString::fromLatin1(name) : translated;
}

} // namespace calotype
