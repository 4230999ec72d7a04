#pragma once

#include <QString>

#include <vector>

namespace calotype {

// A part of an XML document that is written back as it was read. QDomDocument would shuffle attributes, repeat
// namespace declarations on every element and drop text that is all spaces.
struct XmlNode {
    enum class Kind { Document, Element, Text, Comment, Instruction };

    struct Name {
        QString uri{};
        QString qualified{}; // With the prefix, if there is one.

        QString local() const { return qualified.mid(qualified.indexOf(':') + 1); }
        bool is(const QString &otherUri, const QString &otherLocal) const
        {
            return uri == otherUri && local() == otherLocal;
        }
    };
    struct Attribute {
        Name name;
        QString value;
    };

    Kind kind = Kind::Element;
    Name name{};
    QString text{};
    std::vector<Attribute> attributes{}; // Namespace declarations are among them, with no URI of their own.
    std::vector<XmlNode> children{};
};

// Without the control characters that XML cannot hold, which pasted text may bring.
QString plainXmlText(QString text);

// Throws an error that gives the line, and leaves it to the caller to name the file.
XmlNode readXml(const QByteArray &bytes);
// Indented UTF-8.
QByteArray writeXml(const XmlNode &document);

} // namespace calotype
