#include "ui/tools/crop/upright_tool.h"

#include "pipeline/core/error.h"
#include "pipeline/library/document.h"
#include "pipeline/operators/crop/framing.h"

#include <ranges>

namespace calotype {

UprightTool::UprightTool(Document &document, Engine &engine) : m_document(document), m_engine(engine)
{
    connect(&document, &Document::changed, this, [this] {
        ++m_request;
        m_worker.submit({}); // Stops a search whose result is no longer wanted.
        emit statusChanged({});
    });
}

void UprightTool::findLines(crop::UprightMode mode)
{
    emit statusChanged(tr("Finding lines…"));
    m_worker.submit([this, mode, request = ++m_request, source = m_document.source(),
                     edit = m_document.edit()](const std::stop_token &stop) {
        crop::Upright upright;
        if (const QString failure = failureOf([&] { upright = crop::autoUpright(m_engine, source, edit, mode, stop); });
            !failure.isEmpty())
            upright.remark = failure;
        QMetaObject::invokeMethod(this, [this, request, upright] {
            if (request == m_request)
                apply(upright);
        });
    });
}

std::vector<QLineF> UprightTool::lines() const
{
    const Settings now = m_document.settings({"crop"});
    for (const auto &[settings, drawn] : std::views::reverse(m_drawn))
        if (settings == now)
            return drawn;
    return {};
}

void UprightTool::addLine(const QLineF &line, std::optional<std::size_t> replaced)
{
    std::vector<QLineF> all = lines();
    if (replaced && *replaced < all.size())
        all.erase(all.begin() + std::ptrdiff_t(*replaced));
    const auto isAlike = [&](const QLineF &other) { return crop::isSteep(other) == crop::isSteep(line); };
    if (std::ranges::count_if(all, isAlike) > 1)
        all.erase(std::ranges::find_if(all, isAlike));
    all.push_back(line);
    ++m_request;
    apply(crop::uprightAlong(all, *m_document.source(), m_document.edit()));
    m_drawn.emplace_back(m_document.settings({"crop"}), all);
}

QString UprightTool::hint() const
{
    const std::size_t count = lines().size();
    if (count == 0)
        return tr("Drag along something that should be vertical or level");
    return count == 1 ? tr("Draw a second line that runs the same way, to correct the perspective")
                      : tr("Draw another line, or drag the end of one to correct it");
}

void UprightTool::apply(const crop::Upright &upright)
{
    if (!upright.values.empty())
        m_document.setValues({"crop"}, upright.values, Gesture::Begins);
    emit statusChanged(upright.remark);
}

} // namespace calotype
