#include "pipeline/io/formats/gain_maps.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr double largestGain = 64;
constexpr QPointF pixelCentre(0.5, 0.5);

// How many of each colour's photosites it applies to, from 0 to 1.
Vector3 sharesOf(const GainMap &map, const DngImage &image)
{
    constexpr int side = 48;
    Vector3 hit{};
    Vector3 all{};
    for (int index = 0; index < side * side; ++index) {
        const QPoint site(index % side, index / side);
        for (int colour = 0; colour < 3; ++colour) {
            const bool hasColour = image.pattern.isEmpty() || image.pattern.at(site) == colour;
            all[colour] += hasColour ? 1 : 0;
            hit[colour] += hasColour && map.hits(image.area.topLeft() + site) ? 1 : 0;
        }
    }
    return {hit[0] / all[0], hit[1] / all[1], hit[2] / all[2]};
}

// A green photosite's gain over the mean of both greens'.
double greenDifferenceAt(const std::vector<GainMap> &maps, QPoint site)
{
    double ratio = 1;
    for (const GainMap &map : maps) {
        if (const bool hits = map.hits(site); hits != map.hits(site + QPoint(1, 1))) {
            const double gain = map.at(site + pixelCentre, 1);
            ratio *= hits ? gain : 1 / gain;
        }
    }
    return std::sqrt(std::clamp(ratio, 1 / largestGain, largestGain));
}

} // namespace

bool GainMap::Axis::isSound() const
{
    return points > 0 && std::isfinite(origin) && (points == 1 || (std::isfinite(spacing) && spacing > 0));
}

double GainMap::Axis::indexOf(double share) const
{
    return points == 1 ? 0 : std::clamp((share - origin) / spacing, 0.0, points - 1.0);
}

void GainMap::Radial::readCentre(QDataStream &in, QSize size)
{
    double x = 0;
    double y = 0;
    in >> x >> y;
    const auto isModest = [](double number) { return std::abs(number) < 1e6; };
    requireValidOpcode(in.status() == QDataStream::Ok && isModest(x) && isModest(y) &&
                       std::ranges::all_of(terms, isModest));
    centre = {x * size.width(), y * size.height()};
    squaredReach = std::pow(std::max(x, 1 - x) * size.width(), 2) + std::pow(std::max(y, 1 - y) * size.height(), 2);
}

double GainMap::Radial::at(QPointF point) const
{
    const double squared = std::min(QPointF::dotProduct(point - centre, point - centre) / squaredReach, 1.0);
    double sum = 0;
    for (size_t power = terms.size(); power-- > 0;)
        sum = sum * squared + terms[power];
    return sum;
}

GainMap::GainMap(const DngOpcode &opcode, const QRect &frame, bool hasPlanes)
    : m_frame(frame), m_hasPlanes(hasPlanes), m_area{.rect = {{}, frame.size()}}
{
    QDataStream in(opcode.parameters);
    if (opcode.id == DngOpcode::GainMap) {
        readMap(in);
        return;
    }
    m_vignette.terms.assign(6, 1);
    for (std::size_t power = 1; power < m_vignette.terms.size(); ++power)
        in >> m_vignette.terms[power];
    m_vignette.readCentre(in, frame.size());
}

void GainMap::readMap(QDataStream &in)
{
    m_area = OpcodeArea::read(in, m_frame.size());
    in >> m_down.points >> m_across.points >> m_down.spacing >> m_across.spacing >> m_down.origin >> m_across.origin >>
        m_layers;
    requireValidOpcode(m_down.isSound() && m_across.isSound() && m_layers > 0);
    m_gains = readOpcodeFloats(in, double(m_down.points) * m_across.points * m_layers);
    requireValidOpcode(std::ranges::min(m_gains) >= 0);
}

// By green's radial terms, which is near enough for a smooth gain.
void GainMap::followWarp(const DngOpcode &warp)
{
    constexpr int planeBytes = 6 * sizeof(double);
    QDataStream in(warp.parameters);
    qint32 planes = 0;
    in >> planes;
    if (planes < 1 || planes > 4 || warp.parameters.size() != 4 + planes * planeBytes + 16)
        return;
    Radial radial{.terms = std::vector<double>(4)};
    in.device()->seek(4 + (planes >= 3 ? planeBytes : 0));
    for (double &term : radial.terms)
        in >> term;
    in.device()->seek(4 + planes * planeBytes);
    if (failureOf([&] { radial.readCentre(in, m_frame.size()); }).isEmpty())
        m_warp = radial;
}

double GainMap::mapAt(QPointF point, int layer) const
{
    const double x = m_across.indexOf(point.x() / m_frame.width());
    const double y = m_down.indexOf(point.y() / m_frame.height());
    const auto along = [&](double row) {
        const auto gain = [&](double column) -> double {
            return m_gains[std::size_t((row * m_across.points + column) * m_layers) + std::min(layer, m_layers - 1)];
        };
        return std::lerp(gain(std::floor(x)), gain(std::ceil(x)), x - std::floor(x));
    };
    return std::lerp(along(std::floor(y)), along(std::ceil(y)), y - std::floor(y));
}

double GainMap::at(QPointF point, int colour) const
{
    const QPointF before = point - m_frame.topLeft();
    // A warp says where each of its pixels comes from, so it is inverted by iteration.
    QPointF after = before;
    for (int pass = 0; !m_warp.terms.empty() && pass < 8; ++pass)
        after = m_warp.centre + (before - m_warp.centre) / std::clamp(m_warp.at(after), 0.25, 4.0);

    // With a pixel to spare: the map for a quad's second photosite starts at 1, and is meant for the whole picture.
    const int plane = m_hasPlanes ? colour : 0;
    if (!m_area.hasPlane(plane) || !QRectF(m_area.rect).adjusted(-1, -1, 1, 1).contains(before))
        return 1;
    return std::max(m_gains.empty() ? m_vignette.at(after) : mapAt(after, plane - m_area.plane), 1e-6);
}

bool GainMap::suitsGrid(const MosaicPattern &pattern, const QRect &picture) const
{
    const int longestPitch = !m_hasPlanes && pattern.bayerBlock() == 1 ? 2 : 1;
    const bool covers = area().adjusted(-1, -1, 1, 1).contains(picture);
    return covers && std::max(m_area.pitch.width(), m_area.pitch.height()) <= longestPitch;
}

ColourGrid shadingOf(const std::vector<GainMap> &maps, const DngImage &image)
{
    if (maps.empty())
        return {};

    // Every point of the usual map of 17 x 13 is one of these.
    constexpr int columns = 129;
    constexpr int rows = 97;
    ColourGrid grid{{columns, rows}, {std::size_t(columns) * rows, {1, 1, 1}}};
    const QSizeF cell(image.area.width() / (columns - 1.0), image.area.height() / (rows - 1.0));
    for (const GainMap &map : maps) {
        const Vector3 shares = sharesOf(map, image);
        for (int colour = 0; colour < 3; ++colour) {
            for (int index = 0; shares[colour] > 0 && index < columns * rows; ++index) {
                const auto [row, column] = std::div(index, columns);
                const QPointF point = image.area.topLeft() + QPointF(column * cell.width(), row * cell.height());
                float &total = grid.points[index][colour];
                total = float(
                    std::clamp(total * std::pow(map.at(point, colour), shares[colour]), 1 / largestGain, largestGain));
            }
        }
    }
    return grid;
}

void applyGreenDifference(const std::vector<GainMap> &maps, DngImage &image)
{
    if (maps.empty() || image.pattern.bayerBlock() != 1)
        return;
    constexpr int probes = 9;
    constexpr double visible = 0.02;
    double largest = 0;
    for (int index = 0; index < probes * probes; ++index) {
        QPoint site(int(qint64(image.area.width()) * (2 * (index % probes) + 1) / (2 * probes)),
                    int(qint64(image.area.height()) * (2 * (index / probes) + 1) / (2 * probes)));
        site.rx() += image.pattern.at(site) == 1 ? 0 : 1;
        largest = std::max(largest, std::abs(greenDifferenceAt(maps, image.area.topLeft() + site) - 1));
    }
    if (largest < visible)
        return;
    image.makeLinear();
    forEachInParallel(image.area.height(), [&](int y, int) {
        auto *row = image.samples.row<float>(y);
        for (int x = image.pattern.at({0, y}) == 1 ? 0 : 1; x < image.area.width(); x += 2)
            if (row[x] != 1) // What has clipped must still look so.
                row[x] *= float(greenDifferenceAt(maps, image.area.topLeft() + QPoint(x, y)));
    });
}

} // namespace calotype
