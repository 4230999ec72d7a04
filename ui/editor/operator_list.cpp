#include "ui/editor/operator_list.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/editor/operator_panel.h"
#include "ui/editor/tool_groups.h"
#include "ui/tools/parameter_form.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace calotype {
namespace {

using namespace std::chrono_literals;

QWidgetList tabStopsIn(const QWidget &parent)
{
    QWidgetList stops = parent.findChildren<QWidget *>();
    stops.removeIf([&](const QWidget *child) {
        return child->window() != parent.window() || (child->focusPolicy() & Qt::TabFocus) == 0;
    });
    return stops;
}

// Without a search.
bool isListed(const Instance &instance, const Edit &edit)
{
    return !findOperatorType(instance.id)->panel.onlyIfUsed || edit.find(instance);
}

} // namespace

OperatorList::OperatorList(const PanelContext &context, QWidget *parent)
    : QWidget(parent), m_context(context), m_search(new QLineEdit), m_area(new QScrollArea), m_column(new QVBoxLayout),
      m_nothingFound(new PlainLabel(tr("No tool matches"), "quiet"))
{
    m_area->setAccessibleName(tr("Tools"));
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar's space is always reserved, so that sliders do not change length under the pointer.
    m_area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_area->setWidgetResizable(true);

    auto *content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    for (const ToolGroup &group : m_groups) {
        auto *heading = new PlainLabel(group.title, "toolGroup");
        heading->setFont(theme::small(font()));
        heading->setContentsMargins(12, m_headings.empty() ? 0 : 14, 8, 4);
        m_headings.push_back(heading);
        m_column->addWidget(heading);
    }
    m_column->addWidget(m_nothingFound);
    m_nothingFound->setObjectName("nothingFound");
    m_nothingFound->setContentsMargins(14, 8, 8, 8);
    m_nothingFound->hide();
    m_column->addStretch();
    m_area->setWidget(content);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeSearchBox());
    column->addWidget(m_area, 1);

    connect(&m_document, &Document::photoChanged, this, [this] { refresh(false); });
    connect(&m_document, &Document::edited, this, [this] { refresh(true); });
    connect(&m_document, &Document::filesChanged, this, [this] { refresh(false); });
}

QWidget *OperatorList::makeSearchBox()
{
    QAction *find = m_context.actions[Command::FindTool];
    m_search->setObjectName("findTool");
    m_search->setAccessibleName(tr("Find a tool"));
    m_search->setPlaceholderText(tr("Find a tool"));
    m_search->setToolTip(find->toolTip());
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &OperatorList::search);
    connect(m_search, &QLineEdit::textChanged, this, [this] { m_pause.start(200ms); });
    connect(m_search, &QLineEdit::returnPressed, this, &OperatorList::goToFound);
    connect(find, &QAction::triggered, this, [this] {
        m_context.actions[Command::ShowPanels]->setChecked(true);
        if (isHidden())
            m_context.canvas.setTool(nullptr); // Masks have its place.
        m_search->setFocus();
        m_search->selectAll();
    });

    auto *box = new QWidget;
    auto *row = new QHBoxLayout(box);
    row->setContentsMargins(10, 2, 10, 6);
    row->addWidget(m_search);
    return box;
}

bool OperatorList::eventFilter(QObject *, QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
        return false;
    if (event->type() == QEvent::KeyPress) {
        m_search->clear();
        search();
        m_context.canvas.setFocus();
    }
    event->accept();
    return true;
}

void OperatorList::refresh(bool unfoldsNew)
{
    // The panels are reused for the next photo, because creating them is the slowest part of opening one.
    m_area->setEnabled(m_document.isOpen());
    if (!m_document.isOpen())
        return;
    std::vector<Instance> wanted;
    for (const ToolGroup &group : m_groups)
        for (const QString &id : group.operators)
            std::ranges::copy(m_document.instances(id), std::back_inserter(wanted));
    std::erase_if(wanted, [this](const Instance &instance) { return belongsToMask(m_document.edit(), instance); });

    std::erase_if(m_panels, [&](OperatorPanel *panel) {
        if (std::ranges::count(wanted, panel->instance()) > 0)
            return false;
        panel->discard();
        return true;
    });
    const std::size_t kept = m_panels.size();
    for (int index = 0; index < std::ssize(wanted); ++index) {
        if (index == std::ssize(m_panels) || m_panels[index]->instance() != wanted[index]) {
            insertPanel(wanted[index], index);
            if (unfoldsNew)
                m_panels[index]->setUnfolded(true);
        }
        m_panels[index]->refresh();
        if (m_search->text().trimmed().isEmpty())
            m_panels[index]->setVisible(isListed(wanted[index], m_document.edit()));
    }
    if (m_panels.size() == kept)
        return;
    orderFocus();
    if (!m_search->text().isEmpty())
        search();
}

void OperatorList::insertPanel(const Instance &instance, int index)
{
    const auto group =
        std::ranges::find_if(m_groups, [&](const ToolGroup &each) { return each.operators.contains(instance.id); });
    auto *panel = new OperatorPanel(m_context, instance);
    m_panels.insert(m_panels.begin() + index, panel);
    m_column->insertWidget(index + int(group - m_groups.begin()) + 1, panel);
    connect(panel, &OperatorPanel::grew, this, &OperatorList::orderFocus);
    connect(panel, &OperatorPanel::opened, panel, [this, panel] { reveal(*panel); }, Qt::QueuedConnection);
    const auto revealAdded = [this](const Instance &further) {
        if (const auto found = std::ranges::find(m_panels, further, &OperatorPanel::instance); found != m_panels.end())
            reveal(**found);
    };
    connect(panel, &OperatorPanel::added, this, revealAdded, Qt::QueuedConnection);
}

// The best matches are unfolded. Tools that only mention the words, when others are named by them, stay folded.
void OperatorList::search()
{
    m_pause.stop();
    const QString words = m_search->text().trimmed();
    std::vector<ToolMatch> matches;
    auto best = ToolMatch::Strength::None;
    for (const OperatorPanel *panel : m_panels) {
        matches.push_back(matchOf(*findOperatorType(panel->instance().id), words));
        best = std::max(best, matches.back().strength);
    }
    QStringList shown;
    for (std::size_t index = 0; index < m_panels.size(); ++index) {
        OperatorPanel &panel = *m_panels[index];
        const ToolMatch &match = matches[index];
        const bool isFound = words.isEmpty() ? isListed(panel.instance(), m_document.edit())
                                             : match.strength != ToolMatch::Strength::None;
        panel.setVisible(isFound);
        if (words.isEmpty())
            panel.showAsUsual();
        else
            panel.showFound(match.parameters, isFound && match.strength == best);
        if (isFound)
            shown += panel.instance().id;
    }
    for (std::size_t index = 0; index < m_groups.size(); ++index)
        m_headings[index]->setVisible(
            std::ranges::any_of(m_groups[index].operators, [&](const QString &id) { return shown.contains(id); }));
    m_nothingFound->setVisible(shown.isEmpty() && !words.isEmpty());
    m_area->verticalScrollBar()->setValue(0);

    const auto first = std::ranges::find(matches, best, &ToolMatch::strength);
    if (!words.isEmpty() && !shown.isEmpty())
        reveal(*m_panels[first - matches.begin()]);
}

void OperatorList::goToFound()
{
    search();
    for (const OperatorPanel *panel : m_panels) {
        const auto *form = panel->findChild<ParameterForm *>();
        const QWidgetList stops = form ? tabStopsIn(*form) : QWidgetList();
        if (const auto first = std::ranges::find_if(stops, &QWidget::isVisible); first != stops.end()) {
            (*first)->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

// Scrolls as little as shows all of it, or else its top.
void OperatorList::reveal(const OperatorPanel &panel)
{
    // Each nested layout posts a request to its parent, so this takes several rounds.
    for (int level = 0; level < 4; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QScrollBar &bar = *m_area->verticalScrollBar();
    const int least = panel.y() + panel.height() - m_area->viewport()->height();
    bar.setValue(std::min(panel.y(), std::max(least, bar.value())));
}

// Tab would otherwise visit the controls in the order in which they were made.
void OperatorList::orderFocus()
{
    QWidget *previous = m_search;
    for (const OperatorPanel *panel : m_panels)
        for (QWidget *stop : tabStopsIn(*panel))
            setTabOrder(std::exchange(previous, stop), stop);
}

} // namespace calotype
