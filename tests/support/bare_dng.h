#pragma once

#include <QByteArray>
#include <QRect>

#include <tiff.h>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace calotype::test {

// A DNG that is written byte by byte, in any of the ways that samples may be stored. Its camera has sRGB's primaries.
struct BareDng {
    static constexpr int jpegXl = 52546;

    struct Tag {
        TIFFDataType type;
        std::vector<double> numbers;
    };
    using Samples = std::function<double(int x, int y, int sample)>;

    QSize size{70, 50};
    QByteArray pattern = "RGGB"; // A square, row by row. Empty for a linear DNG.
    int samples = 1;
    int bits = 16;
    bool isFloat = false;
    bool isBigEndian = false;
    bool isPlanar = false;
    int compression = COMPRESSION_NONE;
    int predictor = PREDICTOR_NONE;
    int jpegComponents = 0; // Of a lossless JPEG, if not one for each sample.
    std::optional<QSize> tile{};
    int rowsPerStrip = 1000;
    int rowFields = 1;
    int columnFields = 1;
    std::map<int, Tag> tags{};
    std::map<int, QByteArray> blobs{};

    // With the tiles last. A float must be one that its bits can hold.
    QByteArray bytes(const Samples &valueAt) const;
};

// The parts of opcodes.
QByteArray words(const std::vector<quint32> &numbers);
QByteArray floats(const std::vector<double> &numbers);
QByteArray doubles(const std::vector<double> &numbers);
QByteArray opcodeArea(const QRect &rect, int plane = 0, int planes = 3, QSize pitch = {1, 1});
QByteArray opcode(quint32 id, const QByteArray &parameters, bool isOptional = false);

struct SecondGainTable {
    int type = 3; // 0 and 1 are integers of 8 and 16 bits that run from 1 to 5; 2 is half floats, and 3 floats.
    double gamma = 1;
};

// A ProfileGainTableMap from corner to corner of the picture, which goes by the mean of red, green and blue.
QByteArray gainTableTag(QSize points, int levels, const std::vector<double> &gains,
                        std::optional<SecondGainTable> second = {}, bool isBigEndian = false);

} // namespace calotype::test
