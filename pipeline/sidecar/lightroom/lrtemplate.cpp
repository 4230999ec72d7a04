#include "pipeline/sidecar/lightroom/lrtemplate.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QStringDecoder>

namespace calotype::lightroom {
namespace {

constexpr qint64 mostTemplateMegabytes = 4;
constexpr int deepestNesting = 32;

class TableReader {
public:
    explicit TableReader(QString text) : m_text(std::move(text)), m_rest(m_text) {}
    Q_DISABLE_COPY_MOVE(TableReader)

    XmpValue document()
    {
        if (word() != u"return" && !take(u"="))
            fail();
        XmpValue root = value(0);
        skipBlanks();
        if (root.kind == XmpValue::Kind::Text || !m_rest.isEmpty())
            fail();
        return root;
    }

private:
    [[noreturn]] void fail() const
    {
        const qsizetype line = QStringView(m_text).chopped(m_rest.size()).count('\n') + 1;
        throw Error(Text::tr("line %1 is not as in a Lightroom preset").arg(line));
    }

    QStringView until(QStringView end)
    {
        const qsizetype length = m_rest.indexOf(end);
        if (length < 0)
            fail();
        return std::exchange(m_rest, m_rest.sliced(length + end.size())).first(length);
    }

    void skipBlanks()
    {
        for (;;) {
            while (!m_rest.isEmpty() && m_rest.front().isSpace())
                m_rest = m_rest.sliced(1);
            if (!m_rest.startsWith(u"--"))
                return;
            until(m_rest.startsWith(u"--[[") ? u"]]" : u"\n");
        }
    }

    bool take(QStringView mark)
    {
        skipBlanks();
        if (!m_rest.startsWith(mark))
            return false;
        m_rest = m_rest.sliced(mark.size());
        return true;
    }

    // A name, a number, true or false.
    QStringView word()
    {
        skipBlanks();
        const auto isPart = [](QChar each) { return each.isLetterOrNumber() || QStringView(u"_.+-").contains(each); };
        const qsizetype length = std::ranges::find_if_not(m_rest, isPart) - m_rest.begin();
        if (length == 0)
            fail();
        return std::exchange(m_rest, m_rest.sliced(length)).first(length);
    }

    std::optional<QString> string()
    {
        if (take(u"[["))
            return until(u"]]").toString();
        const bool isDouble = take(u"\"");
        if (!isDouble && !take(u"'"))
            return {};
        QString text;
        for (qsizetype index = 0; index < m_rest.size(); ++index) {
            if (m_rest[index] == (isDouble ? '"' : '\'')) {
                m_rest = m_rest.sliced(index + 1);
                return text;
            }
            const bool isEscaped = m_rest[index] == '\\' && index + 1 < m_rest.size();
            index += isEscaped ? 1 : 0;
            text += isEscaped && QStringView(u"nrt").contains(m_rest[index]) ? QChar(' ') : m_rest[index];
        }
        fail();
    }

    XmpValue value(int depth)
    {
        if (take(u"{"))
            return table(depth + 1);
        // Adobe's own titles are written as ZSTR "$$$/Key=Title".
        const bool isKeyed = take(u"ZSTR") || take(u"LOC ");
        if (const std::optional<QString> text = string())
            return {.text = isKeyed ? text->section('=', 1) : *text};
        return {.text = word().toString()};
    }

    XmpValue table(int depth)
    {
        if (depth > deepestNesting)
            throw Error(Text::tr("its tables are nested more than %1 deep").arg(deepestNesting));
        XmpValue result{.kind = XmpValue::Kind::Array};
        while (!take(u"}")) {
            const bool isBracketed = !m_rest.startsWith(u"[[") && take(u"[");
            XmpValue part = value(depth);
            if (isBracketed && !take(u"]"))
                fail();
            if (take(u"=")) {
                const QString name = part.text;
                part = value(depth);
                part.name = name;
                result.kind = XmpValue::Kind::Structure;
            }
            result.parts.push_back(std::move(part));
            if (!take(u",") && !take(u";") && !m_rest.startsWith('}'))
                fail();
        }
        return result;
    }

    QString m_text;
    QStringView m_rest;
};

} // namespace

XmpValue readTemplate(const QByteArray &bytes)
{
    if (bytes.size() > mostTemplateMegabytes << 20)
        throw Error(Text::tr("it is over the limit of %1 MB").arg(mostTemplateMegabytes));
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decoder(bytes);
    return TableReader(text + '\n').document();
}

} // namespace calotype::lightroom
