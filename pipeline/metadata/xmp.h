#pragma once

#include "pipeline/metadata/xml_tree.h"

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
    // Blank bytes give a packet with no properties.
    explicit XmpPacket(const QByteArray &bytes);

    // A structure of all the schema's properties.
    XmpValue properties(const XmpSchema &schema) const;
    // One property, whatever state the others are in. Nothing if it is absent.
    std::optional<XmpValue> property(const XmpSchema &schema, const QString &name) const;
    void remove(const XmpSchema &schema, const QString &name);
    // Adds these, in place of any with the same names.
    void replace(const XmpSchema &schema, const std::vector<XmpValue> &properties);

    QByteArray bytes() const { return writeXml(m_document); }

private:
    XmlNode m_document;
};

// An absent file gives a packet with no properties.
XmpPacket readXmpFile(const QString &path);
// The file is replaced in one move, so it is always whole.
void writeXmpFile(const QString &path, const XmpPacket &packet);

} // namespace calotype
