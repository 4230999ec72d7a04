#pragma once

#include "tests/support/plain_files.h"

#include <QRegularExpression>
#include <QSize>
#include <QtEndian>

#include <vector>

namespace calotype::test {

// As much of a PDF that Qt has written as the tests need.
struct Pdf {
    struct Picture {
        QSize size;
        QByteArray rgb;
    };

    int pages = 0;
    QSize paper{}; // In whole points.
    std::vector<Picture> pictures{};
    bool hasText = false;

    static Pdf read(const QString &path)
    {
        const QByteArray bytes = bytesIn(path);
        const QString text = QString::fromLatin1(bytes);
        const auto box = QRegularExpression(R"(/MediaBox \[0 0 (\S+) ([^\]]+)\])").match(text);
        Pdf pdf{.pages = int(text.count("/Type /Page\n")),
                .paper = QSizeF(box.captured(1).toDouble(), box.captured(2).toDouble()).toSize(),
                .hasText = text.contains("/FontDescriptor")};
        const QRegularExpression image(
            R"(/Subtype /Image\s+/Width (\d+)\s+/Height (\d+)[^>]*/FlateDecode\s*>>\s*stream\n)");
        for (const QRegularExpressionMatch &match : image.globalMatch(text)) {
            const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
            QByteArray packed(4, 0);
            qToBigEndian(3 * size.width() * size.height(), packed.data());
            packed +=
                bytes.mid(match.capturedEnd(), bytes.indexOf("\nendstream", match.capturedEnd()) - match.capturedEnd());
            pdf.pictures.push_back({size, qUncompress(packed)});
        }
        return pdf;
    }
};

} // namespace calotype::test
