#include "pipeline/metadata/xmp_splice.h"

#include "pipeline/core/error.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace calotype {
namespace {

const QString rdfUri = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";

// An element, and where it lies in the text.
struct Element {
    QString qualifiedName{};
    QString uri{};
    QString name{};
    QXmlStreamAttributes attributes{};
    QHash<QString, QString> prefixes{}; // By URI, of the namespaces that are declared here or further out.
    qsizetype start = 0;
    qsizetype content = 0; // Just after the start tag.
    qsizetype end = 0;
    std::vector<Element> children{};

    bool isOneTag() const { return content == end; }
};

void readChildren(QXmlStreamReader &reader, const QString &text, Element &parent)
{
    while (reader.readNextStartElement()) {
        Element element{.qualifiedName = reader.qualifiedName().toString(),
                        .uri = reader.namespaceUri().toString(),
                        .name = reader.name().toString(),
                        .attributes = reader.attributes(),
                        .prefixes = parent.prefixes,
                        .start = text.lastIndexOf('<', reader.characterOffset() - 1),
                        .content = reader.characterOffset()};
        for (const QXmlStreamNamespaceDeclaration &declaration : reader.namespaceDeclarations())
            element.prefixes[declaration.namespaceUri().toString()] = declaration.prefix().toString();
        readChildren(reader, text, element);
        element.end = reader.characterOffset();
        parent.children.push_back(std::move(element));
    }
}

std::vector<Element> descriptionsIn(const Element &parent)
{
    if (parent.uri == rdfUri && parent.name == "RDF")
        return parent.children;
    for (const Element &child : parent.children)
        if (std::vector<Element> found = descriptionsIn(child); !found.empty())
            return found;
    return {};
}

QString escaped(const QString &text)
{
    return text.toHtmlEscaped().replace('\r', "&#13;");
}

// Makes one change to a packet's text.
class Splicer {
public:
    Splicer(QString &text, const XmpSchema &schema, const QString &name, std::optional<XmpValue> value)
        : m_text(text), m_schema(schema), m_name(name), m_value(std::move(value))
    {
    }

    void run()
    {
        QXmlStreamReader reader(m_text);
        Element document;
        readChildren(reader, m_text, document);
        const std::vector<Element> descriptions = descriptionsIn(document);
        for (const Element &description : descriptions) {
            for (const QXmlStreamAttribute &attribute : description.attributes) {
                if (attribute.namespaceUri() == m_schema.uri && attribute.name() == m_name) {
                    changeAttribute(description, attribute.qualifiedName().toString());
                    return;
                }
            }
            for (const Element &property : description.children) {
                if (property.uri == m_schema.uri && property.name == m_name) {
                    changeElement(property);
                    return;
                }
            }
        }
        const auto declaring = std::ranges::find_if(
            descriptions, [this](const Element &each) { return !each.prefixes.value(m_schema.uri).isEmpty(); });
        if (m_value && !descriptions.empty())
            add(declaring == descriptions.end() ? descriptions.front() : *declaring);
    }

private:
    bool isText() const { return m_value && m_value->kind == XmpValue::Kind::Text; }

    qsizetype startOfSpaceBefore(qsizetype place) const
    {
        while (place > 0 && m_text[place - 1].isSpace())
            --place;
        return place;
    }

    // The line break and the indentation. Empty if the element does not begin a line.
    QString lineBefore(const Element &element) const
    {
        const qsizetype first = startOfSpaceBefore(element.start);
        const QString space = m_text.mid(first, element.start - first);
        const qsizetype lineFeed = space.lastIndexOf('\n');
        return lineFeed < 0 ? QString() : space.mid(lineFeed - (space.left(lineFeed).endsWith('\r') ? 1 : 0));
    }

    static QString deeper(const QString &line) { return line.isEmpty() ? line : line + ' '; }

    // The captures are the space before it, its name, and its value in quotes.
    QList<QRegularExpressionMatch> attributesOf(const Element &element) const
    {
        static const QRegularExpression attribute(R"((\s+)([^\s=]+)\s*=\s*("[^"]*"|'[^']*'))");
        QList<QRegularExpressionMatch> all;
        for (auto matches = attribute.globalMatch(m_text.left(element.content), element.start); matches.hasNext();)
            all += matches.next();
        return all;
    }

    QString contentAt(const QString &line, const Element &element) const
    {
        if (isText())
            return escaped(m_value->text);
        const QString prefix = element.prefixes.value(rdfUri);
        const QString rdf = prefix.isEmpty() ? prefix : prefix + ':';
        const QString array = rdf + QStringList{"Seq", "Bag", "Alt"}.at(int(m_value->form));
        QString content = deeper(line) + '<' + array + '>';
        for (const XmpValue &item : m_value->parts)
            content += deeper(deeper(line)) + '<' + rdf + "li>" + escaped(item.text) + "</" + rdf + "li>";
        return content + deeper(line) + "</" + array + '>' + line;
    }

    void changeAttribute(const Element &description, const QString &qualifiedName)
    {
        for (const QRegularExpressionMatch &match : attributesOf(description)) {
            if (match.captured(2) != qualifiedName)
                continue;
            if (isText()) {
                m_text.replace(match.capturedStart(3) + 1, match.capturedLength(3) - 2,
                               escaped(m_value->text).replace('\'', "&apos;"));
            } else {
                m_text.remove(match.capturedStart(), match.capturedLength());
                run(); // An array cannot be an attribute.
            }
        }
    }

    void changeElement(const Element &property)
    {
        if (!m_value) {
            const qsizetype first = startOfSpaceBefore(property.start);
            m_text.remove(first, property.end - first);
        } else {
            const qsizetype first = property.content - (property.isOneTag() ? 2 : 1);
            m_text.replace(first, property.end - first,
                           '>' + contentAt(lineBefore(property), property) + "</" + property.qualifiedName + '>');
        }
    }

    // From the end of the text toward its start, so that the places stay true.
    void add(const Element &description)
    {
        const QString declared = description.prefixes.value(m_schema.uri);
        const QString prefix = declared.isEmpty() ? m_schema.prefix : declared;
        const QString name = prefix + ':' + m_name;
        const QList<QRegularExpressionMatch> attributes = attributesOf(description);
        const QString space = attributes.isEmpty() ? QString(' ') : attributes.last().captured(1);
        const qsizetype afterAttributes = startOfSpaceBefore(description.content - (description.isOneTag() ? 2 : 1));

        QString added = declared.isEmpty() ? space + "xmlns:" + prefix + "=\"" + m_schema.uri + '"' : QString();
        // In the style of its neighbours.
        const auto isProperty = [](const QXmlStreamAttribute &each) { return each.namespaceUri() != rdfUri; };
        if (isText() && (description.children.empty() || std::ranges::any_of(description.attributes, isProperty)))
            added += space + name + "=\"" + escaped(m_value->text) + '"';
        else
            addElement(description, name);
        m_text.insert(afterAttributes, added);
    }

    void addElement(const Element &description, const QString &name)
    {
        const bool isFirst = description.children.empty();
        const QString line = isFirst ? deeper(lineBefore(description)) : lineBefore(description.children.back());
        const QString element = line + '<' + name + '>' + contentAt(line, description) + "</" + name + '>';
        if (description.isOneTag())
            m_text.replace(description.content - 2, 2,
                           '>' + element + lineBefore(description) + "</" + description.qualifiedName + '>');
        else
            m_text.insert(isFirst ? description.content : description.children.back().end, element);
    }

    QString &m_text;
    const XmpSchema &m_schema;
    const QString &m_name;
    std::optional<XmpValue> m_value;
};

bool hasTheChanges(const QByteArray &bytes, const XmpPacket &changed)
{
    try {
        const XmpPacket packet(bytes);
        return std::ranges::all_of(changed.changes(), [&](const XmpPacket::Change &change) {
            const auto &[schema, name] = change;
            return packet.property(schema, name).has_value() == changed.property(schema, name).has_value() &&
                   packet.items(schema, name) == changed.items(schema, name);
        });
    } catch (const Error &) {
        return false;
    }
}

} // namespace

QByteArray splicedXmp(const QByteArray &original, const XmpPacket &changed)
{
    const QByteArray byteOrderMark = original.startsWith("\xef\xbb\xbf") ? original.left(3) : QByteArray();
    QString text = QString::fromUtf8(original);
    if (byteOrderMark + text.toUtf8() != original)
        return changed.bytes();
    for (const auto &[schema, name] : changed.changes())
        Splicer(text, schema, name, changed.property(schema, name)).run();
    const QByteArray spliced = byteOrderMark + text.toUtf8();
    return hasTheChanges(spliced, changed) ? spliced : changed.bytes();
}

} // namespace calotype
