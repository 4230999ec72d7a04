#include "pipeline/metadata/xml_tree.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace calotype {
namespace {

using Kind = XmlNode::Kind;

constexpr int deepestNesting = 100;

XmlNode elementAt(const QXmlStreamReader &reader)
{
    XmlNode element{.name = {reader.namespaceUri().toString(), reader.qualifiedName().toString()}};
    for (const QXmlStreamNamespaceDeclaration &declaration : reader.namespaceDeclarations()) {
        const QString prefix = declaration.prefix().toString();
        element.attributes.push_back({{.qualified = prefix.isEmpty() ? QString("xmlns") : "xmlns:" + prefix},
                                      declaration.namespaceUri().toString()});
    }
    for (const QXmlStreamAttribute &attribute : reader.attributes())
        element.attributes.push_back({{attribute.namespaceUri().toString(), attribute.qualifiedName().toString()},
                                      attribute.value().toString()});
    return element;
}

void dropIndentation(XmlNode &parent)
{
    if (std::ranges::find(parent.children, Kind::Element, &XmlNode::kind) != parent.children.end())
        std::erase_if(parent.children,
                      [](const XmlNode &child) { return child.kind == Kind::Text && child.text.trimmed().isEmpty(); });
}

void readChildren(QXmlStreamReader &reader, XmlNode &parent, int depth)
{
    if (depth > deepestNesting)
        reader.raiseError(Text::tr("Elements are nested more than %1 deep.").arg(deepestNesting));
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement()) {
            readChildren(reader, parent.children.emplace_back(elementAt(reader)), depth + 1);
        } else if (reader.isCharacters()) {
            if (parent.children.empty() || parent.children.back().kind != Kind::Text)
                parent.children.push_back({.kind = Kind::Text});
            parent.children.back().text += reader.text();
        } else if (reader.isComment()) {
            parent.children.push_back({.kind = Kind::Comment, .text = reader.text().toString()});
        } else if (reader.isProcessingInstruction()) {
            parent.children.push_back({.kind = Kind::Instruction,
                                       .name = {.qualified = reader.processingInstructionTarget().toString()},
                                       .text = reader.processingInstructionData().toString()});
        } else if (reader.isDTD()) {
            reader.raiseError(Text::tr("A document type declaration is not allowed."));
        }
    }
    dropIndentation(parent);
}

// QXmlStreamWriter leaves a carriage return bare, and a reader would take that for a line feed.
void writeText(QXmlStreamWriter &writer, const QString &text)
{
    const QStringList pieces = text.split('\r');
    writer.writeCharacters(pieces.first());
    for (const QString &piece : pieces.mid(1)) {
        writer.writeEntityReference("#13");
        writer.writeCharacters(piece);
    }
}

void writeChildren(QXmlStreamWriter &writer, const XmlNode &parent)
{
    for (const XmlNode &node : parent.children) {
        if (node.kind == Kind::Text) {
            writeText(writer, node.text);
        } else if (node.kind == Kind::Comment) {
            writer.writeComment(node.text);
        } else if (node.kind == Kind::Instruction) {
            writer.writeProcessingInstruction(node.name.qualified, node.text);
        } else {
            writer.writeStartElement(node.name.qualified);
            for (const XmlNode::Attribute &attribute : node.attributes)
                writer.writeAttribute(attribute.name.qualified, attribute.value);
            writeChildren(writer, node);
            writer.writeEndElement();
        }
    }
}

} // namespace

QString plainXmlText(QString text)
{
    text.removeIf([](QChar character) {
        return (character < ' ' && !QString("\t\n\r").contains(character)) || character.unicode() >= 0xfffe;
    });
    return QString::fromUtf8(text.toUtf8()); // Mends halves of characters.
}

XmlNode readXml(const QByteArray &bytes)
{
    QXmlStreamReader reader(bytes);
    XmlNode document{.kind = Kind::Document};
    readChildren(reader, document, 0);
    if (reader.hasError())
        throw Error(Text::tr("line %1: %2").arg(reader.lineNumber()).arg(reader.errorString()));
    return document;
}

QByteArray writeXml(const XmlNode &document)
{
    QByteArray bytes;
    QXmlStreamWriter writer(&bytes);
    writer.setAutoFormatting(true);
    writer.setAutoFormattingIndent(1);
    writer.writeStartDocument();
    writeChildren(writer, document);
    writer.writeEndDocument();
    if (writer.hasError())
        throw Error(Text::tr("a value has a control character, which XML cannot hold"));
    return bytes;
}

} // namespace calotype
