#pragma once

#include <QRect>
#include <QString>

#include <memory>
#include <vector>

namespace calotype::local {

// Where each part of a filled stroke is copied from. It holds no colours, so the fill follows the white balance.
// It is measured in square cells, counted from the corner of the upright source.
struct Fill {
    static constexpr int largestCell = 64;

    // Cells of one row that have the same offset to their source.
    struct Run {
        QPoint first;
        int length = 1;
        QPoint offset;
    };

    QSize picture;           // In pixels.
    quint32 stroke = 0;      // The checksum of the stroke that it was found for.
    int cell = 1;            // A cell's side, in pixels.
    std::vector<Run> runs{}; // In reading order.
    QString text{};          // All of the above, as it is stored.
    QRect bounds{};          // Of the runs.

    bool covers(QPoint pixel) const;

    // Both give it its text and its bounds. The first throws a usage error if that is damaged.
    static std::shared_ptr<const Fill> parse(const QString &text);
    std::shared_ptr<const Fill> packed() &&;
};

} // namespace calotype::local
