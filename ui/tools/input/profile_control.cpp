#include "ui/tools/input/profile_control.h"

#include "pipeline/library/document.h"

#include <QVBoxLayout>

namespace calotype {

InputProfileControl::InputProfileControl(const Document &document, const Parameter &parameter)
    : m_document(document), m_all(parameter), m_suitable(parameter), m_list(Control::create(m_suitable))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    connect(m_list, &Control::edited, this, &Control::edited);
}

void InputProfileControl::present(const State &state)
{
    const bool isRaw = m_document.isOpen() && m_document.source()->sensor;
    m_suitable.fileFilter = isRaw ? tr("Camera profiles (*.dcp *.DCP)") : tr("ICC profiles (*.icc *.icm)");
    m_suitable.options = [this, isRaw] {
        std::vector<Option> options = m_all.options();
        std::erase_if(options, [isRaw](const Option &option) { return isRaw && !option.key.isEmpty(); });
        return options;
    };
    m_list->present(state);
}

} // namespace calotype
