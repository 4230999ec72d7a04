#include "pipeline/operators/catalogue.h"
#include "pipeline/operators/film/catalogue.h"
#include "tests/ui/tour.h"
#include "ui/preferences/language.h"
#include "ui/widgets/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QMutex>
#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace calotype;
using namespace calotype::test;

namespace {

struct Message {
    QString source;
    bool isPlural = false;
    bool isFinished = true;
    QStringList forms;
};

using Messages = QMap<QString, Message>;

QString keyOf(const QString &context, const QString &source, const QString &comment)
{
    return context + ": " + source + (comment.isEmpty() ? comment : " (" + comment + ')');
}

Messages readMessages(const QString &path)
{
    QFile file(path);
    QXmlStreamReader xml(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
    Messages messages;
    Message message;
    QString context;
    QString comment;
    while (!xml.atEnd()) {
        xml.readNext();
        const QString tag = xml.name().toString();
        if (xml.isEndElement() && tag == "message") {
            messages.insert(keyOf(context, message.source, std::exchange(comment, {})), message);
        } else if (!xml.isStartElement()) {
            continue;
        } else if (tag == "name") {
            context = xml.readElementText();
        } else if (tag == "message") {
            message = {{}, xml.attributes().hasAttribute("numerus"), true, {}};
        } else if (tag == "source" || tag == "comment") {
            (tag == "source" ? message.source : comment) = xml.readElementText();
        } else if (tag == "translation" || tag == "numerusform") {
            message.isFinished &= !xml.attributes().hasAttribute("type");
            if (tag == "numerusform" || !message.isPlural)
                message.forms += xml.readElementText();
        }
    }
    if (xml.hasError())
        qFatal("%s: %s", qPrintable(path), qPrintable(xml.errorString()));
    return messages;
}

// What the program fills in or acts on. A singular may spell out its number.
QStringList marksIn(QString text, bool isSingular)
{
    static const QRegularExpression mark(R"(%L?(\d+|n)|\{\w+\}|\*\.\w+|&(?=\S)|…$)");
    QStringList marks;
    for (const QRegularExpressionMatch &match : mark.globalMatch(text.remove("&&")))
        if (!isSingular || match.captured(1) != "n")
            marks += match.captured();
    marks.sort();
    return marks;
}

QString faultOf(const Message &message)
{
    if (!message.isFinished || message.forms.isEmpty() || message.forms.contains(""))
        return "untranslated";
    for (qsizetype form = 0; form < message.forms.size(); ++form) {
        const bool isSingular = message.isPlural && form == 0;
        if (marksIn(message.forms[form], isSingular) != marksIn(message.source, isSingular))
            return "other placeholders or accelerators";
    }
    return {};
}

QStringList faultsOf(const Messages &translated, const Messages &wanted)
{
    QStringList faults;
    for (const auto &[key, message] : translated.asKeyValueRange())
        if (const QString fault = wanted.contains(key) ? faultOf(message) : QString("stale"); !fault.isEmpty())
            faults += fault + ": " + key;
    for (const auto &[key, message] : wanted.asKeyValueRange())
        if (!translated.contains(key))
            faults += "missing: " + key;
    return faults;
}

bool isEmptyOrShown(const QStringList &faults)
{
    for (const QString &fault : faults.mid(0, 40))
        qWarning("%s", qUtf8Printable(fault));
    return faults.isEmpty();
}

// Other labels hold the user's own text, which may be of any length.
QStringList cutOffIn(const QWidget &window)
{
    QStringList faults;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        const QString text = widget->property("text").toString();
        const bool isCaption = label ? label->buddy() != nullptr : widget->inherits("QAbstractButton");
        if (isCaption && widget->isVisible() && !text.isEmpty() && widget->width() < widget->sizeHint().width() - 2)
            faults += "cut off: " + text;
    }
    return faults;
}

// Notes what the program really asks for, which is not always what a reading of its code suggests.
class Listener : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *comment, int) const override
    {
        const QMutexLocker lock(&m_mutex);
        if (QByteArrayView(context).startsWith("calotype") && *source != '\0')
            m_asked += keyOf(QString::fromUtf8(context), QString::fromUtf8(source), QString::fromUtf8(comment));
        return {};
    }

    QSet<QString> asked() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_asked;
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_asked;
};

} // namespace

class TranslationsTest : public QObject, TouringFixture {
    Q_OBJECT

    const Messages m_sources = readMessages(CALOTYPE_SOURCE_TEXTS);

    static void addLanguages()
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

private slots:
    void initTestCase()
    {
        const QStringList files = QDir(CALOTYPE_TRANSLATIONS).entryList({"*.ts"});
        QVERIFY(files.contains("calotype_de.ts"));
        QCOMPARE(Language::codes(), QStringList(files).replaceInStrings("calotype_", "").replaceInStrings(".ts", ""));
        theme::apply();
    }

    void cleanup() { m_window.reset(); }

    // This comes first, as the film stocks keep the language that they are first read in.
    void theWindowIsGermanAndFitsASmallScreen()
    {
        const Language german("de");
        Listener listener;
        QCoreApplication::installTranslator(&listener);
        setOperatorTypes(operators::catalogue());
        m_folder.emplace();
        start(m_engine);
        QStringList faults;
        tour([&](const QString &place, QWidget &window) {
            faults += cutOffIn(window);
            // A title bar and a desktop's panel leave this much of 768.
            if (const QSize least = window.minimumSizeHint(); least.width() > 1366 || least.height() > 690)
                faults += QString("%1 needs %2 x %3").arg(place).arg(least.width()).arg(least.height());
        });
        for (const QString &key : listener.asked())
            if (!m_sources.contains(key))
                faults += "asked for, but not found by lupdate: " + key;
        faults.removeDuplicates();
        QVERIFY(isEmptyOrShown(faults));
        QVERIFY(listener.asked().size() > 500);

        QCOMPARE(action(Command::Quit)->iconText(), "Beenden");
        const OperatorType &light = *findOperatorType("exposure");
        QCOMPARE(light.label, "Licht");
        QCOMPARE(light.parameter("ev")->tooltip, "Jede Blendenstufe verdoppelt das Licht");
        QCOMPARE(light.parameter("blend")->describe(QString("multiply")), "Multiplizieren");
        QCOMPARE(film::findFilm("vivid_fine_100")->description, "Satt, scharf und fast ohne Korn");
    }

    void everyTextIsTranslated_data() { addLanguages(); }

    // If this fails, build the target update_translations, and translate what it adds.
    void everyTextIsTranslated()
    {
        QFETCH(QString, code);
        Messages wanted = m_sources;
        if (code == "en")
            wanted.removeIf([](Messages::iterator entry) { return !entry->isPlural; });
        QVERIFY(isEmptyOrShown(faultsOf(readMessages(CALOTYPE_TRANSLATIONS "/calotype_" + code + ".ts"), wanted)));
    }

    void faultsAreFound()
    {
        const auto message = [](const QString &form, bool isFinished = true) {
            return Message{"&Move %1…", false, isFinished, {form}};
        };
        const Messages translated{{"a", message("%1 &bewegen…")},
                                  {"b", message("%1 &bewegen…", false)},
                                  {"c", message("%2 &bewegen…")},
                                  {"d", message("%1 bewegen…")},
                                  {"e", message("%1 &bewegen…")}};
        QCOMPARE(faultsOf(translated, {{"a", {}}, {"b", {}}, {"c", {}}, {"d", {}}, {"f", {}}}),
                 (QStringList{"untranslated: b", "other placeholders or accelerators: c",
                              "other placeholders or accelerators: d", "stale: e", "missing: f"}));
    }

    void noMenuHasAnAcceleratorTwice_data() { addLanguages(); }

    void noMenuHasAnAcceleratorTwice()
    {
        QFETCH(QString, code);
        const Language language(code);
        QMenuBar bar;
        Actions(&bar).fill(bar);
        QList<QWidget *> menus{&bar};
        for (QMenu *menu : bar.findChildren<QMenu *>())
            menus += menu;
        QStringList faults;
        for (const QWidget *menu : std::as_const(menus)) {
            QMap<QKeySequence, QString> taken;
            for (const QAction *entry : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(entry->text());
                if (key.isEmpty() || (menu == &bar && !entry->menu()))
                    continue;
                if (taken.contains(key))
                    faults += taken[key] + " and " + entry->text();
                taken[key] = entry->text();
            }
        }
        QVERIFY(isEmptyOrShown(faults));
    }

    void thePreferenceComesBeforeTheSystem_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("file");
        QTest::newRow("the system's") << "" << "de_AT" << "&Datei";
        QTest::newRow("chosen") << "de" << "fr_FR" << "&Datei";
        QTest::newRow("English chosen") << "en" << "de_DE" << "&File";
        QTest::newRow("no translation") << "" << "ja_JP" << "&File";
        QTest::newRow("a choice that is gone") << "tlh" << "de_CH" << "&Datei";
    }

    void thePreferenceComesBeforeTheSystem()
    {
        QFETCH(QString, code);
        QFETCH(QString, system);
        const Language language(code, QLocale(system));
        QTEST(Actions::tr("&File"), "file");
    }

    void englishHasPlurals()
    {
        const Language english("en");
        int plurals = 0;
        for (const auto &[key, message] : m_sources.asKeyValueRange()) {
            if (!message.isPlural || !key.endsWith(message.source))
                continue;
            ++plurals;
            const QString text =
                QCoreApplication::translate(qPrintable(key.section(": ", 0, 0)), qUtf8Printable(message.source), "", 2);
            QVERIFY2(!text.contains("(s)"), qPrintable(text));
        }
        QVERIFY(plurals > 0);
    }

    void standardButtonsAreTranslated()
    {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
            QSKIP("Qt's own translations are not installed");
        const Language german("de");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Close).buttons().first()->text().remove('&'), "Schließen");
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
