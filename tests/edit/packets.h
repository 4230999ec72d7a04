#pragma once

#include "pipeline/core/error.h"
#include "tests/support/plain_files.h"

#include <exiv2/xmp_exiv2.hpp>

// XMP as other programs write and read it.
namespace calotype::test {

// One rdf:Description. The prefix of our own namespace is `c`.
inline QByteArray packetOf(const QByteArray &attributes, const QByteArray &elements = {})
{
    return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
           "xmlns:c='urn:calotype:xmp:1/' xmlns:xmp='http://ns.adobe.com/xap/1.0/' "
           "xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:darktable='http://darktable.sf.net/' "
           "xmlns:digiKam='http://www.digikam.org/ns/1.0/' xmlns:lr='http://ns.adobe.com/lightroom/1.0/' "
           "xmlns:xmpDM='http://ns.adobe.com/xmp/1.0/DynamicMedia/'><rdf:Description " +
           attributes + ">" + elements + "</rdf:Description></rdf:RDF></x:xmpmeta>";
}

inline Exiv2::XmpData readByExiv2(const QString &path)
{
    Exiv2::XmpData data;
    if (Exiv2::XmpParser::decode(data, bytesIn(path).toStdString()) != 0)
        throw Error("exiv2 cannot read " + path);
    return data;
}

inline QString readByExiv2(const QString &path, const char *key)
{
    return QString::fromStdString(readByExiv2(path)[key].toString());
}

} // namespace calotype::test
