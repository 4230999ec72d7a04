#include "pipeline/export/sizing.h"

#include "pipeline/core/error.h"
#include "pipeline/core/raster.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/parameter.h"

#include <QRegularExpression>

namespace calotype {
namespace {

// Each # in the pattern stands for a number, with a decimal point or a comma. 1,000 is none: it may mean a thousand.
QRegularExpressionMatch matchOf(QString pattern, const QString &text)
{
    pattern.replace('#', R"(([0-9]{1,12}(?:\.[0-9]+|,[0-9]{1,2})?|\.[0-9]+)\s*)");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text.trimmed().toLower());
}

double numberOf(QString text)
{
    return text.replace(',', '.').toDouble();
}

double inchesIn(const QString &unit)
{
    return unit == "mm" ? 1 / 25.4 : unit == "cm" ? 1 / 2.54 : 1;
}

int longEdgeIn(QSize size)
{
    return std::max(size.width(), size.height());
}

// The largest that fits, rounded as the renderer rounds.
QSize fitted(QSize picture, QSize room)
{
    const double most = std::min(double(room.width()) / picture.width(), double(room.height()) / picture.height());
    for (int edge = std::min(qRound(most * longEdgeIn(picture)), longEdgeIn(room));; --edge) {
        const QSize size = Raster{picture, double(edge) / longEdgeIn(picture)}.size();
        if (size.boundedTo(room) == size)
            return size;
    }
}

// In pixels. `box` is empty if there is no limit.
double borderFor(const Length &border, double ppi, QSize picture, QSize box, bool enlarges, bool pads)
{
    if (border.unit != Length::Unit::Fraction)
        return border.amount * (border.unit == Length::Unit::Inches ? ppi : 1);
    if (pads)
        return border.amount * longEdgeIn(box);
    const double atFullSize = border.amount * longEdgeIn(picture) / (1 - 2 * border.amount);
    if (box.isEmpty())
        return atFullSize;
    const double scale =
        std::min(box.width() / (picture.width() + 2 * atFullSize), box.height() / (picture.height() + 2 * atFullSize));
    return atFullSize * (enlarges ? scale : std::min(scale, 1.0));
}

[[noreturn]] void failAsTooLarge()
{
    throw Error(Text::tr("the export would have more than %1 megapixels").arg(Sizing::mostMegapixels));
}

ExportLayout layoutAt(const Sizing &sizing, double ppi, QSize picture, bool enlarges)
{
    const double unit = sizing.limit.isOnPaper ? ppi : 1;
    if (sizing.limit.longer * unit > Sizing::longestEdge)
        failAsTooLarge();
    QSize box(qRound(sizing.limit.longer * unit), qRound(sizing.limit.shorter * unit));
    if (sizing.limit.longer > 0)
        box = box.expandedTo({1, 1});
    if (picture.height() > picture.width())
        box.transpose();
    const bool pads = sizing.pads && !box.isEmpty();
    const double wanted = borderFor(sizing.border, ppi, picture, box, enlarges, pads);
    const int border = wanted > 0 ? qRound(std::clamp<double>(wanted, 1, Sizing::longestEdge)) : 0;
    const QSize borders(2 * border, 2 * border);

    QSize size = picture;
    if (!box.isEmpty()) {
        const QSize room = box - borders;
        if (room.isEmpty())
            throw Error(Text::tr("the border leaves no room for the picture"));
        if (enlarges || picture.boundedTo(room) != picture)
            size = fitted(picture, room);
    }
    const QSize whole = pads ? box : size + borders;
    return {whole, {QPoint((whole.width() - size.width()) / 2, (whole.height() - size.height()) / 2), size}};
}

} // namespace

SizeLimit SizeLimit::parse(const QString &text)
{
    if (text.isEmpty())
        return {};
    if (text.toDouble() != 0) {
        const double edge = parseInteger(text, 1, Sizing::longestEdge);
        return {edge, edge};
    }
    const QRegularExpressionMatch match = matchOf(R"(#(?:[x\x{d7}]\s*#)?(px|mm|cm|in|))", text);
    if (!match.hasMatch())
        refuse(Text::tr("'%1' is not a size such as 2048, 1920x1080, 15x10cm or 6x4in").arg(text));
    const QString unit = match.captured(3);
    const bool isOnPaper = !unit.isEmpty() && unit != "px";
    const auto side = [&](int group) -> double {
        if (!isOnPaper)
            return parseInteger(match.captured(group), 1, Sizing::longestEdge);
        const double inches = numberOf(match.captured(group)) * inchesIn(unit);
        if (inches < 0.999 * inchesIn("mm") || inches > 10'001 * inchesIn("mm"))
            refuse(Text::tr("%1 is outside the range %2 to %3").arg(text, QString("1mm"), QString("1000cm")));
        return inches;
    };
    const double first = side(1);
    const double second = match.captured(2).isEmpty() ? first : side(2);
    return {std::max(first, second), std::min(first, second), isOnPaper};
}

Length Length::parse(const QString &text)
{
    if (text.isEmpty() || text == "0")
        return {};
    const QRegularExpressionMatch match = matchOf("#(px|mm|cm|in|%)", text);
    if (!match.hasMatch())
        refuse(Text::tr("'%1' is not a width such as 5mm, 0.25in, 20px or 3%").arg(text));
    const double number = numberOf(match.captured(1));
    const QString unit = match.captured(2);
    if (unit == "%" && number > 25)
        refuse(Text::tr("%1 is outside the range %2 to %3").arg(text, QString("0%"), QString("25%")));
    if (unit == "%")
        return {number / 100, Unit::Fraction};
    return unit == "px" ? Length{number} : Length{number * inchesIn(unit), Unit::Inches};
}

ExportLayout ExportLayout::scaledTo(int edge) const
{
    const double scale = double(edge) / longEdgeIn(size);
    const QSize whole = (size * scale).expandedTo({1, 1});
    const QPoint corner(std::min(qRound(picture.x() * scale), (whole.width() - 1) / 2),
                        std::min(qRound(picture.y() * scale), (whole.height() - 1) / 2));
    return {whole, {corner, whole - 2 * QSize(corner.x(), corner.y())}};
}

ExportLayout Sizing::layoutFor(QSize picture) const
{
    const double wanted = ppi > 0 ? ppi : usualPpi;
    ExportLayout layout = layoutAt(*this, wanted, picture, enlarges || limit.isOnPaper);
    if (ppi > 0 || limit.isOnPaper || border.unit == Length::Unit::Inches)
        layout.ppi = wanted;
    if (const int edge = longEdgeIn(layout.picture.size()); !enlarges && edge > longEdgeIn(picture)) {
        // A JPEG's header holds only whole numbers.
        const double lower = std::max(1.0, std::floor(wanted * longEdgeIn(picture) / edge));
        layout = layoutAt(*this, lower, picture, false);
        layout.ppi = lower;
        layout.lacksPixels = true;
    }
    const auto pixelsIn = [](QSize size) { return double(size.width()) * size.height(); };
    if (pixelsIn(layout.size) > std::max(mostMegapixels * 1e6, pixelsIn(picture)))
        failAsTooLarge();
    return layout;
}

qint64 parseFileSize(const QString &text)
{
    if (text.isEmpty())
        return 0;
    const QRegularExpressionMatch match = matchOf("#(b|kb?|mb?)", text);
    const QString unit = match.captured(2);
    const double bytes = numberOf(match.captured(1)) * (unit.startsWith('k') ? 1e3 : unit.startsWith('m') ? 1e6 : 1);
    if (bytes < 1)
        refuse(Text::tr("'%1' is not a file size such as 500kB or 2MB").arg(text));
    return qRound64(bytes);
}

} // namespace calotype
