#include "pipeline/engine/view_pixels.h"

#include "pipeline/core/tiles.h"

#include <cstring>

namespace calotype {
namespace {

// A slow drag uncovers slivers, each of which would cost its operators' whole margins.
constexpr int cellSide = 64;

void copyPixels(const Bitmap &to, const Bitmap &from)
{
    for (int y = 0; y < to.size().height(); ++y)
        std::memcpy(to.row(y), from.row(y), to.size().width() * to.pixelBytes());
}

Bitmap inOrdinaryMemory(const Bitmap &bitmap)
{
    if (bitmap.isNull())
        return {};
    Bitmap copy(bitmap.size(), bitmap.channels(), bitmap.sample());
    copyPixels(copy, bitmap);
    return copy;
}

} // namespace

bool ViewPixels::moveTo(const Region &view, int revision)
{
    const QRect near = grown(view.rect, 2 * surroundings);
    std::erase_if(m_pieces, [&](const Frame &piece) {
        return piece.revision != revision || piece.region.scale != view.scale || !piece.region.rect.intersects(near);
    });
    m_view = view;
    return std::exchange(m_revision, revision) == revision;
}

std::vector<QRect> ViewPixels::missing(const QRect &rect, const QRect &bounds, bool exact) const
{
    std::vector<QRect> held;
    for (const Frame &piece : m_pieces)
        if ((piece.exact || !exact) && piece.region.rect.intersects(rect))
            held.push_back(piece.region.rect);
    if (held.empty())
        return {rect};
    std::vector<QRect> parts = uncoveredCells(rect, cellSide, std::move(held));
    for (QRect &part : parts)
        part = pixelsOf(part, cellSide) & bounds;
    return parts;
}

void ViewPixels::add(Frame frame)
{
    // A renderer's own bitmaps are few and slow to make, so it gets them back.
    if (frame.region != m_view) {
        frame.pixels = inOrdinaryMemory(frame.pixels);
        frame.shown = inOrdinaryMemory(frame.shown);
    }
    std::erase_if(m_pieces, [&](const Frame &piece) {
        return frame.exact >= piece.exact && frame.region.rect.contains(piece.region.rect);
    });
    const auto place = frame.exact ? m_pieces.end() : std::ranges::find(m_pieces, true, &Frame::exact);
    m_pieces.insert(place, std::move(frame));
}

Frame ViewPixels::view(const std::function<Bitmap()> &allocate) const
{
    if (m_pieces.back().region == m_view)
        return m_pieces.back();
    Frame whole = m_pieces.back();
    whole.region = m_view;
    whole.exact = missing(m_view.rect, m_view.rect, true).empty();
    whole.pixels = allocate();
    whole.shown = whole.shown.isNull() ? Bitmap() : allocate();
    for (const Frame &piece : m_pieces) {
        const QRect common = piece.region.rect & m_view.rect;
        if (common.isEmpty())
            continue;
        whole.notes.add(piece.notes);
        for (const auto bitmap : {&Frame::pixels, &Frame::shown})
            if (!(whole.*bitmap).isNull())
                copyPixels((whole.*bitmap).part(common.translated(-m_view.rect.topLeft())),
                           (piece.*bitmap).part(common.translated(-piece.region.rect.topLeft())));
    }
    whole.notes.isRough = !whole.exact && m_view.scale == 1;
    return whole;
}

} // namespace calotype
