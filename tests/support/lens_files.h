#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>
#include <map>
#include <vector>

namespace calotype::test {

using Numbers = std::vector<double>;
using LensTagList = std::map<quint16, Numbers>; // By their numbers.
using GreyScene = std::function<double(int x, int y)>;

// Each is laid out as its camera's raws are, but only the first has samples.
QByteArray sonyFile(const LensTagList &tags, QSize size, const GreyScene &scene);
QByteArray fujifilmFile(const LensTagList &tags, quint16 cropMode = 0);
QByteArray olympusFile(const LensTagList &tags, bool isOmSystem = false);
QByteArray panasonicFile(const Numbers &words);

// With its header. `numbers` are those of each plane and then the centre's.
QByteArray warpOpcode(quint32 id, bool isOptional, quint32 planes, const Numbers &numbers, bool isReciprocal = false);

} // namespace calotype::test
