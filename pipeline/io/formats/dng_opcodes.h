#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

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

} // namespace calotype
