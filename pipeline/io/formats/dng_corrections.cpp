#include "pipeline/io/formats/dng_corrections.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/bad_pixels.h"
#include "pipeline/io/formats/dng_tags.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <cmath>
#include <span>

namespace calotype {
namespace {

constexpr double last = fullScale<quint16>;

// A polynomial at each 16-bit step from 0 to 1. Stored edits know lossy DNGs by these very values, which are added up
// in this order, and cut and not rounded.
std::vector<double> tableOf(const std::vector<double> &terms)
{
    std::vector<double> table(fullScale<quint16> + 1);
    for (std::size_t index = 0; index < table.size(); ++index) {
        double sum = 0;
        for (std::size_t power = 0; power < terms.size(); ++power)
            sum += terms[power] * std::pow(double(index) / last, double(power));
        table[index] = std::floor(sum * last) / last;
    }
    return table;
}

// Changes samples by an opcode of one list. In the first, values are the stored ones. In the others they run from 0
// to 1, and in the third the picture is demosaicked: a mosaic's photosite then stands for the plane of its colour.
class Changer {
public:
    Changer(DngImage &image, int list, const DngOpcode &opcode) : m_image(image), m_list(list), m_in(opcode.parameters)
    {
    }

    void fixMarkedPixels()
    {
        quint32 constant = 0;
        m_in >> constant;
        requireValidOpcode(m_in.status() == QDataStream::Ok);
        prepare();
        fixPixelsMarkedWith(m_image, constant, m_list == 1 ? 1 : last);
    }

    void fixListedPixels()
    {
        quint32 bayerPhase = 0;
        quint32 points = 0;
        quint32 rects = 0;
        m_in >> bayerPhase >> points >> rects;
        requireValidOpcode(m_in.status() == QDataStream::Ok &&
                           8.0 * points + 16.0 * rects <= double(m_in.device()->bytesAvailable()));
        std::vector<QRect> areas;
        for (; points > 0; --points) {
            qint32 row = 0;
            qint32 column = 0;
            m_in >> row >> column;
            areas.emplace_back(QPoint(column, row), QPoint(column, row));
        }
        double covered = 0;
        for (; rects > 0; --rects) {
            const QRect inside = areas.emplace_back(readOpcodeRect(m_in) & bounds());
            covered += double(inside.width()) * inside.height();
        }
        requireValidOpcode(covered <= double(bounds().width()) * bounds().height());
        std::erase_if(areas,
                      [this](const QRect &area) { return area.isEmpty() || !bounds().contains(area.topLeft()); });
        fixPixelsIn(m_image, areas);
    }

    void trim()
    {
        const QRect rect = readOpcodeRect(m_in);
        requireValidOpcode(!rect.isEmpty() && rect.intersects(bounds()));
        m_image.trim(rect & bounds());
    }

    void mapTable()
    {
        const OpcodeArea area = OpcodeArea::read(m_in, bounds().size());
        quint32 size = 0;
        m_in >> size;
        requireValidOpcode(size > 0 && 2.0 * size <= double(m_in.device()->bytesAvailable()));
        std::vector<quint16> table(size);
        for (quint16 &entry : table)
            m_in >> entry;
        const double scale = m_list == 1 ? 1 : last;
        change(area, [&](double value, QPoint, int) {
            const double index = std::min(std::max(0.0, value * scale), size - 1.0);
            const auto below = std::size_t(index);
            return std::lerp(double(table[below]), double(table[std::min<std::size_t>(below + 1, size - 1)]),
                             index - double(below)) /
                   scale;
        });
    }

    void mapPolynomial()
    {
        constexpr quint32 highestDegree = 8;
        const OpcodeArea area = OpcodeArea::read(m_in, bounds().size());
        quint32 degree = 0;
        m_in >> degree;
        requireValidOpcode(degree <= highestDegree);
        std::vector<double> terms(degree + 1);
        for (double &term : terms)
            m_in >> term;
        requireValidOpcode(m_in.status() == QDataStream::Ok &&
                           std::ranges::all_of(terms, [](double term) { return std::isfinite(term); }));

        prepare();
        if (m_list > 1 && m_image.samples.sample() == Sample::UInt16) {
            const std::vector<double> table = tableOf(terms);
            change(area, [&](double value, QPoint, int) { return table[toSampleValue<quint16>(value * last)]; });
            return;
        }
        // Mirrored below black, so that noise there still averages out.
        change(area, [&](double value, QPoint, int) {
            double sum = 0;
            for (size_t power = terms.size(); power-- > 0;)
                sum = sum * std::abs(value) + terms[power];
            return value < 0 ? 2 * terms.front() - sum : sum;
        });
    }

    void changeLines(bool isPerRow, bool isDelta)
    {
        const OpcodeArea area = OpcodeArea::read(m_in, bounds().size());
        quint32 count = 0;
        m_in >> count;
        const std::vector<float> values = readOpcodeFloats(m_in, count);
        const auto lineOf = [&](QPoint site) {
            const QPoint offset = site - area.rect.topLeft();
            return std::size_t(isPerRow ? offset.y() / area.pitch.height() : offset.x() / area.pitch.width());
        };
        requireValidOpcode(!area.rect.intersects(bounds()) ||
                           lineOf((area.rect & bounds()).bottomRight()) < values.size());
        // Adobe's library takes deltas in 16-bit steps in every list. No delta is meant to be more than the whole
        // range.
        const bool isInSteps = m_list > 1 && std::ranges::any_of(values, [](float each) { return std::abs(each) > 1; });
        change(area, [&](double value, QPoint site, int) {
            const double amount = values[lineOf(site)];
            return isDelta ? value + amount / (isInSteps ? last : 1) : scaled(value, amount);
        });
    }

    void multiply(const GainMap &map)
    {
        change({.rect = map.area().translated(-m_image.area.topLeft())}, [&](double value, QPoint site, int plane) {
            const QPoint place = m_image.area.topLeft() + site;
            return map.hits(place) ? scaled(value, map.at(place + QPointF(0.5, 0.5), plane)) : value;
        });
    }

private:
    QRect bounds() const { return m_image.samples.rect(); }

    // What has clipped must still look so, or a blown sky would be magenta. A linear DNG's white may be a step short.
    double scaled(double value, double gain) const
    {
        const bool isClipped = m_list > 1 && value > 1 - 1.5 / last && value <= 1;
        return value * (isClipped ? std::max(gain, 1.0) : gain);
    }

    void prepare()
    {
        if (m_list > 1)
            m_image.makeLinear();
    }

    template <typename Function>
    void change(const OpcodeArea &area, Function function)
    {
        prepare();
        const QRect rect = area.rect & bounds();
        const int channels = m_image.samples.channels();
        const bool isByColour = m_list == 3 && !m_image.pattern.isEmpty();
        forEachRow(m_image.samples, [&]<typename Value>(Value *row, int y) {
            if (y < rect.top() || y > rect.bottom() || !area.hits({rect.left(), y}))
                return;
            const double one = m_list == 1 ? 1 : fullScale<Value>;
            for (int x = rect.left(); x <= rect.right(); x += area.pitch.width()) {
                for (int channel = 0; channel < channels; ++channel) {
                    const int plane = isByColour ? m_image.pattern.at({x, y}) : channel;
                    Value &sample = row[qsizetype(x) * channels + channel];
                    if (area.hasPlane(plane))
                        sample = toSampleValue<Value>(function(sample / one, QPoint(x, y), plane) * one);
                }
            }
        });
    }

    DngImage &m_image;
    int m_list;
    QDataStream m_in;
};

// Whether a gain before it gives another result than one after it.
bool bendsValues(const DngOpcode &opcode)
{
    return opcode.id == DngOpcode::MapTable || opcode.id == DngOpcode::MapPolynomial ||
           opcode.id == DngOpcode::DeltaPerRow || opcode.id == DngOpcode::DeltaPerColumn;
}

} // namespace

DngCorrections::DngCorrections(DngTags &tags)
{
    int list = 0;
    for (QByteArray *bytes : {&tags.opcodeList1, &tags.opcodeList2, &tags.opcodeList3}) {
        ++list;
        try {
            for (DngOpcode &opcode : readOpcodes(*bytes))
                m_steps.push_back({std::move(opcode), list});
        } catch (const Error &) {
            // The second has a phone's shading or a lossy file's curve, without which the picture is of no use.
            if (list == 2)
                throw;
            bytes->clear();
            m_notices += Text::tr("The file's corrections in OpcodeList%1 cannot be read, so the picture may be wrong.")
                             .arg(list);
        }
    }
}

void DngCorrections::applyToStored(DngImage &image)
{
    run(image, true);
}

void DngCorrections::applyToActiveArea(DngImage &image)
{
    run(image, false);
}

void DngCorrections::run(DngImage &image, bool isStored)
{
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        const auto &[opcode, list] = m_steps[index];
        if ((list == 1) != isStored || (list == 3 && opcode.isWarp()))
            continue;
        bool isApplied = false;
        try {
            isApplied = apply(index, image);
        } catch (const InvalidOpcode &) {
            if (list == 2 && opcode.id == DngOpcode::GainMap)
                throw;
        }
        if (!isApplied && !opcode.isOptional && !m_notices.contains(opcode.skippedNotice()))
            m_notices += opcode.skippedNotice();
    }
}

bool DngCorrections::apply(std::size_t index, DngImage &image)
{
    const auto &[opcode, list] = m_steps[index];
    if (opcode.id == DngOpcode::GainMap || opcode.id == DngOpcode::FixVignetteRadial)
        return applyGain(index, image);
    if (image.samples.isNull())
        return false;
    Changer changer(image, list, opcode);
    switch (opcode.id) {
    case DngOpcode::FixBadPixelsConstant:
        changer.fixMarkedPixels();
        return true;
    case DngOpcode::FixBadPixelsList:
        changer.fixListedPixels();
        return true;
    case DngOpcode::TrimBounds:
        changer.trim();
        return true;
    case DngOpcode::MapTable:
        changer.mapTable();
        return true;
    case DngOpcode::MapPolynomial:
        changer.mapPolynomial();
        return true;
    case DngOpcode::DeltaPerRow:
    case DngOpcode::DeltaPerColumn:
        changer.changeLines(opcode.id == DngOpcode::DeltaPerRow, true);
        return true;
    case DngOpcode::ScalePerRow:
    case DngOpcode::ScalePerColumn:
        changer.changeLines(opcode.id == DngOpcode::ScalePerRow, false);
        return true;
    default:
        return false;
    }
}

bool DngCorrections::applyGain(std::size_t index, DngImage &image)
{
    const auto &[opcode, list] = m_steps[index];
    const bool hasSamples = !image.samples.isNull();
    const bool hasPlanes =
        (hasSamples && image.samples.channels() == 3) || (list == 3 && (!hasSamples || !image.pattern.isEmpty()));
    GainMap map(opcode, image.area, hasPlanes);
    for (const Step &before : std::span(m_steps).first(index))
        if (before.list == 3 && before.opcode.id == DngOpcode::WarpRectilinear)
            map.followWarp(before.opcode);

    const bool mayComeLast = std::ranges::none_of(std::span(m_steps).subspan(index), bendsValues, &Step::opcode);
    if (list > 1 && (!hasSamples || (mayComeLast && map.suitsGrid(image.pattern, image.cropped()))))
        m_gainMaps.push_back(std::move(map));
    else if (hasSamples)
        Changer(image, list, opcode).multiply(map);
    return list > 1 || hasSamples;
}

} // namespace calotype
