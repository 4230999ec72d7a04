#pragma once

#include "pipeline/metadata/xml_tree.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace calotype {

struct XmpSchema {
    QString prefix; // Written unless the packet already has another for the URI.
    QString uri;
};

// A property or a part of one, whichever of RDF's forms it had in the file: text, a structure or an array.
struct XmpValue {
    enum class Kind { Text, Structure, Array };
    enum class Form { Seq, Bag, Alt }; // Of an array, by RDF's names: ordered, unordered, alternatives.

    QString name{}; // Without a prefix; empty for an item of an array.
    Kind kind = Kind::Text;
    QString text{};
    std::vector<XmpValue> parts{}; // Fields or items.
    Form form = Form::Seq;
    QString language{};

    const XmpValue *field(const QString &fieldName) const; // Null if there is none.
};

// An XMP packet (ISO 16684-1), of which some properties can be changed while all else stays as it is.
// Its errors leave it to the caller to name the file.
class XmpPacket {
public:
    using Change = std::pair<XmpSchema, QString>; // A property that has been set or removed.

    // Blank bytes give a packet with no properties.
    explicit XmpPacket(const QByteArray &bytes);

    // A structure of all the schema's properties.
    XmpValue properties(const XmpSchema &schema) const;
    // One property, whatever state the others are in. Nothing if it is absent.
    std::optional<XmpValue> property(const XmpSchema &schema, const QString &name) const;
    // Trimmed. Of an array, the default language's item, or else the first.
    std::optional<QString> text(const XmpSchema &schema, const QString &name) const;
    // Trimmed, and without the empty ones. A text counts as an array of one.
    QStringList items(const XmpSchema &schema, const QString &name) const;
    QString toolkit() const; // The library that says it wrote the packet.

    void remove(const XmpSchema &schema, const QString &name);
    void removeIf(const std::function<bool(const XmlNode::Name &property)> &isUnwanted);
    // Adds these, in place of any with the same names.
    void replace(const XmpSchema &schema, const std::vector<XmpValue> &properties);
    // Both leave out the characters that XML cannot hold.
    void setText(const XmpSchema &schema, const QString &name, const QString &text);
    void setItems(const XmpSchema &schema, const QString &name, XmpValue::Form form, const QStringList &items);

    // Those made by name, each schema with the packet's own prefix for it.
    const std::vector<Change> &changes() const { return m_changes; }
    QByteArray bytes() const { return writeXml(m_document); }

private:
    XmlNode m_document;
    std::vector<Change> m_changes;
};

// An absent file gives a packet with no properties.
XmpPacket readXmpFile(const QString &path);
QByteArray readXmpBytes(const QString &path);
// The file is replaced in one move, so it is always whole.
void writeXmpFile(const QString &path, const XmpPacket &packet);
void writeXmpBytes(const QString &path, const QByteArray &bytes);
// Such a file is not replaced even by root, whom the system would allow to.
bool isReadOnly(const QString &path);

} // namespace calotype
