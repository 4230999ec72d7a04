#include "ui/panels/operator_list.h"

#include "ui/document/document.h"
#include "ui/panels/operator_panel.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QVBoxLayout>

namespace calotype {
namespace {

bool startsUnfolded(const Instance &instance, const Edit &edit)
{
    if (instance.id == "input" || instance.id == "hot_pixels")
        return false;
    const bool isEveryday = instance == Instance{"white_balance"} || instance == Instance{"exposure"};
    return isEveryday || edit.isActive(instance);
}

} // namespace

OperatorList::OperatorList(const Workspace &workspace, QWidget *parent)
    : QScrollArea(parent), m_workspace(workspace), m_column(new QVBoxLayout)
{
    setAccessibleName(tr("Tools"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Its room is always kept, so that sliders do not change length under the pointer.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidgetResizable(true);

    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addStretch();
    auto *content = new QWidget;
    content->setLayout(m_column);
    setWidget(content);

    connect(&m_document, &Document::photoChanged, this, &OperatorList::foldForPhoto);
    connect(&m_document, &Document::edited, this, &OperatorList::refresh);
    connect(&m_document, &Document::filesChanged, this, &OperatorList::refresh);
}

void OperatorList::foldForPhoto()
{
    refresh();
    for (OperatorPanel *panel : m_panels)
        panel->setUnfolded(startsUnfolded(panel->instance(), m_document.edit()));
}

void OperatorList::refresh()
{
    std::vector<Instance> wanted;
    if (m_document.isOpen())
        for (const OperatorType &type : operatorTypes())
            std::ranges::copy(m_document.instances(type.id), std::back_inserter(wanted));

    std::erase_if(m_panels, [&](OperatorPanel *panel) {
        if (std::ranges::count(wanted, panel->instance()) > 0)
            return false;
        // One of its own buttons may be what brought us here.
        panel->setParent(nullptr);
        panel->hide();
        panel->deleteLater();
        return true;
    });
    for (int index = 0; index < std::ssize(wanted); ++index) {
        if (index == std::ssize(m_panels) || m_panels[index]->instance() != wanted[index])
            insertPanel(wanted[index], index);
        m_panels[index]->refresh();
    }
}

void OperatorList::insertPanel(const Instance &instance, int index)
{
    auto *panel = new OperatorPanel(m_workspace, instance);
    m_panels.insert(m_panels.begin() + index, panel);
    m_column->insertWidget(index, panel);
    connect(panel, &OperatorPanel::grew, this, &OperatorList::orderFocus);
    connect(panel, &OperatorPanel::opened, panel, [this, panel] { reveal(*panel); }, Qt::QueuedConnection);
    panel->setUnfolded(startsUnfolded(instance, m_document.edit()));
    orderFocus();
}

// Scrolls as little as shows all of it, or else its top.
void OperatorList::reveal(const OperatorPanel &panel)
{
    // Each level of layout asks the one above it to follow.
    for (int level = 0; level < 4; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const int least = panel.y() + panel.height() - viewport()->height();
    verticalScrollBar()->setValue(std::min(panel.y(), std::max(least, verticalScrollBar()->value())));
}

// Tab would otherwise visit the controls in the order in which they were made.
void OperatorList::orderFocus()
{
    QWidget *previous = nullptr;
    for (const OperatorPanel *panel : m_panels)
        for (QWidget *child : panel->findChildren<QWidget *>())
            if (child->window() == window() && (child->focusPolicy() & Qt::TabFocus) != 0) {
                if (previous)
                    setTabOrder(previous, child);
                previous = child;
            }
}

} // namespace calotype
