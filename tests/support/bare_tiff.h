#pragma once

#include <QByteArray>

#include <map>
#include <variant>
#include <vector>

namespace calotype::test {

using TiffNumbers = std::vector<quint32>;
using TiffTags = std::map<quint16, std::variant<QByteArray, TiffNumbers>>;

// A little-endian TIFF of one directory and one strip, with none of libtiff's checks, as cameras write their raws.
QByteArray bareTiff(TiffTags tags, const QByteArray &strip);

} // namespace calotype::test
