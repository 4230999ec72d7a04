#pragma once

#include "pipeline/colour/icc.h"
#include "pipeline/edit/parameter.h"

#include <QtGui/QPageLayout>

namespace calotype {

// All that the user chooses about a print. Lengths on the page are in points, from the paper's top left corner.
struct PrintSettings {
    enum class Caption { None, Name, Title, Description };
    // Each key and its text, which are the same on the command line and in the window's settings.
    using Texts = std::map<QString, QString>;

    static constexpr int mostInRow = 20;
    static constexpr double captionHeight = 14;

    QPageSize paper{QPageSize::A4};
    bool isLandscape = false;
    double margin = 0;
    QSize grid{1, 1}; // Columns and rows.
    Caption caption = Caption::None;
    std::optional<Profile> profile{}; // The printer's. Without one, the print is in sRGB.
    icc::Intent intent = icc::Intent::Perceptual;
    int ppi = 300;

    static Texts defaults();
    static std::vector<Option> papers();
    static std::vector<Option> orientations();
    static std::vector<Option> captions();
    static std::vector<Option> intents();
    // Throws a usage error that starts with `prefix` and the key.
    static PrintSettings parse(const Texts &texts, const QString &prefix = {});

    QPageLayout pageLayout() const;
    int photosOnPage() const { return grid.width() * grid.height(); }
    int pagesFor(qsizetype photos) const { return int((photos + photosOnPage() - 1) / photosOnPage()); }
    // The room for each picture of a page, with that for its caption left free below. They keep within the margin, and
    // within what the printer can reach. Throws if there is no room.
    std::vector<QRectF> cellsOn(const QPageLayout &page) const;
    // Whether the picture lies on its side, as one that has the page to itself does if it is larger that way.
    bool turns(QSize picture, const QRectF &cell) const;
    // The room for such a picture, as that sees it. Its caption turns with it.
    QSizeF turned(const QRectF &cell) const { return {cell.height() + captionRoom(), cell.width() - captionRoom()}; }
    double captionRoom() const { return caption == Caption::None ? 0 : captionHeight; }
};

} // namespace calotype
