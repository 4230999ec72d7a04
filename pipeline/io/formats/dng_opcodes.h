#pragma once

#include "pipeline/core/error.h"

#include <QByteArray>
#include <QRect>

#include <vector>

class QDataStream;

namespace calotype {

// A step of processing that a DNG asks for. See "Opcode List Processing" in the DNG specification.
struct DngOpcode {
    enum Id : quint32 {
        WarpRectilinear = 1,
        WarpFisheye,
        FixVignetteRadial,
        FixBadPixelsConstant,
        FixBadPixelsList,
        TrimBounds,
        MapTable,
        MapPolynomial,
        GainMap,
        DeltaPerRow,
        DeltaPerColumn,
        ScalePerRow,
        ScalePerColumn,
        WarpRectilinear2,
    };

    quint32 id = 0;
    bool isOptional = false;
    QByteArray parameters{}; // Big-endian, whatever the file's byte order.

    bool isWarp() const { return id == WarpRectilinear || id == WarpFisheye || id == WarpRectilinear2; }
    // For SourceInfo::notices, if it is not optional and is left out.
    QString skippedNotice() const;
};

// Throws if the list is cut short.
std::vector<DngOpcode> readOpcodes(const QByteArray &list);

// What opcodes' parameters share. Each throws InvalidOpcode for what is cut short or makes no sense.

class InvalidOpcode : public Error {
public:
    explicit InvalidOpcode(const Error &error) : Error(error) {}
};

void requireValidOpcode(bool isValid);
QRect readOpcodeRect(QDataStream &in);
std::vector<float> readOpcodeFloats(QDataStream &in, double count);

// The samples that an opcode changes.
struct OpcodeArea {
    QRect rect;
    int plane = 0;
    int planes = 3;
    QSize pitch{1, 1};

    // For an image of this size, all of which an empty rectangle stands for.
    static OpcodeArea read(QDataStream &in, QSize image);

    bool hasPlane(int index) const { return index >= plane && index - plane < planes; }
    // Whether it is in step with the pitch.
    bool hits(QPoint site) const
    {
        return (site.x() - rect.x()) % pitch.width() == 0 && (site.y() - rect.y()) % pitch.height() == 0;
    }
};

} // namespace calotype
