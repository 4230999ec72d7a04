#include "pipeline/metadata/xmp.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

namespace calotype {
namespace {

const QString rdfUri = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const XmlNode::Name languageName{"http://www.w3.org/XML/1998/namespace", "xml:lang"};
const QStringList formNames{"Seq", "Bag", "Alt"};

constexpr auto emptyPacket = R"(<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/></x:xmpmeta>)";

XmlNode::Name rdfName(const QString &local)
{
    return {rdfUri, "rdf:" + local};
}

// The rdf:RDF element, which is the root or lies in a wrapper such as x:xmpmeta.
template <typename Node>
Node &rdfOf(Node &document)
{
    for (Node &root : document.children) {
        if (root.name.is(rdfUri, "RDF"))
            return root;
        for (Node &child : root.children)
            if (child.name.is(rdfUri, "RDF"))
                return child;
    }
    throw Error(Text::tr("it is XML, but not XMP"));
}

// A structure's fields may be attributes or elements, of the property itself or of an rdf:Description in it.
void readInto(XmpValue &value, const XmlNode &element, const QString &uri)
{
    const auto addPart = [&](XmpValue::Kind kind, const QString &name) -> XmpValue & {
        if (!name.isEmpty() && value.field(name))
            throw Error(Text::tr("'%1' is there twice").arg(name));
        value.kind = kind;
        return value.parts.emplace_back(XmpValue{.name = name});
    };
    for (const XmlNode::Attribute &attribute : element.attributes) {
        if (attribute.name.uri == uri)
            addPart(XmpValue::Kind::Structure, attribute.name.local()).text = attribute.value;
        else if (attribute.name.qualified == languageName.qualified)
            value.language = attribute.value;
    }
    if (element.name.uri == rdfUri && formNames.contains(element.name.local())) {
        value.kind = XmpValue::Kind::Array;
        value.form = XmpValue::Form(formNames.indexOf(element.name.local()));
    }
    for (const XmlNode &child : element.children) {
        if (child.kind == XmlNode::Kind::Text)
            value.text += child.text;
        else if (child.name.uri == uri)
            readInto(addPart(XmpValue::Kind::Structure, child.name.local()), child, uri);
        else if (child.name.is(rdfUri, "li"))
            readInto(addPart(XmpValue::Kind::Array, {}), child, uri);
        else if (child.name.uri == rdfUri)
            readInto(value, child, uri);
    }
}

XmlNode elementOf(const XmpValue &value, const XmpSchema &schema)
{
    XmlNode element{.name = value.name.isEmpty() ? rdfName("li")
                                                 : XmlNode::Name{schema.uri, schema.prefix + ':' + value.name}};
    if (!value.language.isEmpty())
        element.attributes.push_back({languageName, value.language});
    std::vector<XmlNode> parts;
    parts.reserve(value.parts.size());
    for (const XmpValue &part : value.parts)
        parts.push_back(elementOf(part, schema));

    switch (value.kind) {
    case XmpValue::Kind::Text:
        element.children.push_back({.kind = XmlNode::Kind::Text, .text = value.text});
        break;
    case XmpValue::Kind::Structure:
        element.attributes.push_back({rdfName("parseType"), "Resource"});
        element.children = std::move(parts);
        break;
    case XmpValue::Kind::Array:
        element.children.push_back({.name = rdfName(formNames.at(int(value.form))), .children = std::move(parts)});
        break;
    }
    return element;
}

// All descriptions in a packet must be about the same thing.
QString subjectOf(const XmlNode &rdf)
{
    for (const XmlNode &description : rdf.children)
        for (const XmlNode::Attribute &attribute : description.attributes)
            if (attribute.name.is(rdfUri, "about"))
                return attribute.value;
    return {};
}

// Adobe's toolkit, which exiv2 uses, refuses a packet that has two prefixes for one namespace.
XmpSchema asSpeltIn(const XmlNode &node, XmpSchema schema)
{
    for (const XmlNode::Attribute &attribute : node.attributes)
        if (attribute.name.qualified.startsWith("xmlns:") && attribute.value == schema.uri)
            return {attribute.name.local(), schema.uri};
    for (const XmlNode &child : node.children)
        schema = asSpeltIn(child, schema);
    return schema;
}

bool saysNothing(const XmlNode &node)
{
    return node.name.is(rdfUri, "Description") && node.children.empty() &&
           std::ranges::all_of(node.attributes, [](const XmlNode::Attribute &attribute) {
               return attribute.name.uri.isEmpty() || attribute.name.uri == rdfUri;
           });
}

void checkSize(qint64 bytes)
{
    constexpr qint64 mostMegabytes = 32;
    if (bytes > mostMegabytes << 20)
        throw Error(Text::tr("it is over the limit of %1 MB").arg(mostMegabytes));
}

} // namespace

QByteArray readXmpBytes(const QString &path)
{
    const QFileInfo info(path);
    // The edit may be on a drive that is not there now.
    if (info.isSymLink() && !info.exists())
        throw Error(Text::tr("it is a link to a file that is not there"));
    if (!info.exists())
        return {};
    if (!info.isFile())
        throw Error(Text::tr("it is not a file"));
    checkSize(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(file.errorString());
    return bytes;
}

const XmpValue *XmpValue::field(const QString &fieldName) const
{
    const auto found = std::ranges::find(parts, fieldName, &XmpValue::name);
    return found == parts.end() ? nullptr : &*found;
}

XmpPacket::XmpPacket(const QByteArray &bytes)
    : m_document(readXml(bytes.trimmed().isEmpty() ? QByteArray(emptyPacket) : bytes))
{
}

XmpValue XmpPacket::properties(const XmpSchema &schema) const
{
    XmpValue all{.kind = XmpValue::Kind::Structure};
    readInto(all, rdfOf(m_document), schema.uri);
    return all;
}

std::optional<XmpValue> XmpPacket::property(const XmpSchema &schema, const QString &name) const
{
    XmpValue value{.name = name};
    for (const XmlNode &description : rdfOf(m_document).children) {
        for (const XmlNode::Attribute &attribute : description.attributes) {
            if (attribute.name.is(schema.uri, name)) {
                value.text = attribute.value;
                return value;
            }
        }
        for (const XmlNode &child : description.children) {
            if (child.name.is(schema.uri, name)) {
                readInto(value, child, schema.uri);
                return value;
            }
        }
    }
    return std::nullopt;
}

std::optional<QString> XmpPacket::text(const XmpSchema &schema, const QString &name) const
{
    const std::optional<XmpValue> value = property(schema, name);
    if (!value)
        return std::nullopt;
    if (value->parts.empty())
        return value->text.trimmed();
    const auto found = std::ranges::find(value->parts, QString("x-default"), &XmpValue::language);
    return (found == value->parts.end() ? value->parts.front() : *found).text.trimmed();
}

QStringList XmpPacket::items(const XmpSchema &schema, const QString &name) const
{
    const XmpValue value = property(schema, name).value_or(XmpValue());
    QStringList texts(value.text.trimmed());
    for (const XmpValue &item : value.parts)
        texts += item.text.trimmed();
    texts.removeAll(QString());
    return texts;
}

QString XmpPacket::toolkit() const
{
    for (const XmlNode &root : m_document.children)
        for (const XmlNode::Attribute &attribute : root.attributes)
            if (attribute.name.local() == "xmptk")
                return attribute.value;
    return {};
}

void XmpPacket::remove(const XmpSchema &schema, const QString &name)
{
    m_changes.emplace_back(schema, name);
    removeIf([&](const XmlNode::Name &property) { return property.is(schema.uri, name); });
}

void XmpPacket::removeIf(const std::function<bool(const XmlNode::Name &)> &isUnwanted)
{
    XmlNode &rdf = rdfOf(m_document);
    const auto isNamed = [&](const auto &old) { return isUnwanted(old.name); };
    for (XmlNode &description : rdf.children) {
        std::erase_if(description.attributes, isNamed);
        std::erase_if(description.children, isNamed);
    }
    std::erase_if(rdf.children, saysNothing);
}

void XmpPacket::replace(const XmpSchema &schema, const std::vector<XmpValue> &properties)
{
    XmlNode &rdf = rdfOf(m_document);
    const XmpSchema spelt = asSpeltIn(m_document, schema);
    XmlNode added{
        .name = rdfName("Description"),
        .attributes = {{rdfName("about"), subjectOf(rdf)}, {{.qualified = "xmlns:" + spelt.prefix}, schema.uri}}};
    if (rdf.name.qualified != "rdf:RDF")
        added.attributes.push_back({{.qualified = "xmlns:rdf"}, rdfUri});

    for (const XmpValue &property : properties) {
        remove(spelt, property.name);
        added.children.push_back(elementOf(property, spelt));
    }
    rdf.children.push_back(std::move(added));
}

void XmpPacket::setText(const XmpSchema &schema, const QString &name, const QString &text)
{
    replace(schema, {{.name = name, .text = plainXmlText(text)}});
}

void XmpPacket::setItems(const XmpSchema &schema, const QString &name, XmpValue::Form form, const QStringList &items)
{
    XmpValue array{.name = name, .kind = XmpValue::Kind::Array, .form = form};
    for (const QString &item : items)
        array.parts.push_back({.text = plainXmlText(item)});
    replace(schema, {array});
}

XmpPacket readXmpFile(const QString &path)
{
    return XmpPacket(readXmpBytes(path));
}

void writeXmpFile(const QString &path, const XmpPacket &packet)
{
    writeXmpBytes(path, packet.bytes());
}

bool isReadOnly(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup));
}

void writeXmpBytes(const QString &path, const QByteArray &bytes)
{
    checkSize(bytes.size());
    if (isReadOnly(path))
        throw Error(Text::tr("it is read-only"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    // Without the flush, commit() overlooks a full disk. After a partial write, only the system knows the cause.
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw Error(qt_error_string());
}

} // namespace calotype
