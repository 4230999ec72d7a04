#include "ui/editor/operator_list.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/editor/found_commands.h"
#include "ui/editor/operator_panel.h"
#include "ui/editor/rendering_chooser.h"
#include "ui/tools/parameter_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/column_area.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/tab_strip.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QVBoxLayout>

namespace calotype {
namespace {

using namespace std::chrono_literals;
using Strength = ToolMatch::Strength;

QWidgetList tabStopsIn(const QWidget &parent)
{
    QWidgetList stops = parent.findChildren<QWidget *>();
    stops.removeIf([&](const QWidget *child) {
        return child->window() != parent.window() || (child->focusPolicy() & Qt::TabFocus) == 0;
    });
    return stops;
}

} // namespace

OperatorList::OperatorList(const PanelContext &context, QWidget *parent)
    : QWidget(parent), m_context(context), m_tabs(new TabStrip(tr("Groups of tools"), TabStrip::Look::Underlined)),
      m_searchBar(new QWidget), m_search(new QLineEdit), m_area(new ColumnArea(tr("Tools"))),
      m_rendering(new RenderingChooser(context.document)), m_commands(new FoundCommands),
      m_nothingFound(new PlainLabel(tr("No tool or command matches"), "quiet"))
{
    std::erase_if(m_groups, [](const ToolGroup &group) { return !group.isTab; });
    makeTabs();
    makeSearchBar();
    auto *top = new QHBoxLayout;
    top->setContentsMargins(10, 0, 10, 0);
    top->addWidget(m_tabs, 1, Qt::AlignBottom);
    top->addWidget(m_searchBar);
    top->addStrut(m_searchBar->sizeHint().height());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_area, 1);

    for (const ToolGroup &group : m_groups) {
        auto *heading = new PlainLabel(group.title, "toolGroup");
        heading->setFont(theme::small(font()));
        heading->setContentsMargins(12, 8, 8, 4);
        m_area->column().addWidget(m_headings.emplace_back(heading));
    }
    m_nothingFound->setObjectName("nothingFound");
    m_nothingFound->setContentsMargins(14, 8, 8, 8);
    for (QWidget *part : std::initializer_list<QWidget *>{m_rendering, m_commands, m_nothingFound})
        m_area->column().addWidget(part);
    for (QWidget *part : m_area->widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        part->hide();
    setSearching(false);

    connect(m_rendering, &RenderingChooser::foldChanged, this, &OperatorList::showGroup);
    connect(m_commands, &FoundCommands::chosen, this, &OperatorList::endSearch);
    connect(&m_document, &Document::photoChanged, this, [this] { refresh(false); });
    connect(&m_document, &Document::edited, this, [this] { refresh(true); });
    connect(&m_document, &Document::filesChanged, this, [this] { refresh(false); });
}

void OperatorList::makeTabs()
{
    m_tabs->setObjectName("toolGroups");
    for (const ToolGroup &group : m_groups) {
        QStringList names;
        for (const QString &id : group.operators)
            if (const OperatorType &type = *findOperatorType(id); !type.panel.onlyIfUsed)
                names += type.label;
        m_tabs->setTabToolTip(m_tabs->addTab(group.title), plainTip(names.join('\n')));
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        // Qt would pass the focus on to some slider, and the keys for the photo would then move that.
        if (m_area->isAncestorOf(window()->focusWidget()))
            m_context.canvas.setFocus();
        showGroup();
        m_area->verticalScrollBar()->setValue(0);
    });
}

void OperatorList::makeSearchBar()
{
    QAction *find = m_context.actions[Command::FindTool];
    m_search->setObjectName("findTool");
    m_search->setAccessibleName(tr("Find a tool"));
    m_search->setPlaceholderText(tr("Find a tool or a command"));
    m_search->installEventFilter(this);
    QToolButton *close = iconButton("close", tr("End the search (Escape)"));
    close->setObjectName("endSearch");
    auto *row = new QHBoxLayout(m_searchBar);
    row->setContentsMargins(0, 2, 0, 3);
    row->setSpacing(4);
    row->addWidget(m_search);
    row->addWidget(close);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &OperatorList::search);
    connect(m_search, &QLineEdit::textChanged, this, [this] { m_pause.start(200ms); });
    connect(m_search, &QLineEdit::returnPressed, this, &OperatorList::goToFound);
    connect(close, &QAbstractButton::clicked, this, &OperatorList::endSearch);
    connect(find, &QAction::triggered, this, [this] {
        m_context.actions[Command::ShowPanels]->setChecked(true);
        if (isHidden())
            m_context.canvas.setTool(nullptr); // Another mode has its place.
        setSearching(true);
        m_search->setFocus();
        m_search->selectAll();
    });
}

bool OperatorList::eventFilter(QObject *, QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
        return false;
    if (event->type() == QEvent::KeyPress)
        endSearch();
    event->accept();
    return true;
}

int OperatorList::groupOf(const QString &operatorId) const
{
    const auto has = [&](const ToolGroup &group) { return group.operators.contains(operatorId); };
    return int(std::ranges::find_if(m_groups, has) - m_groups.begin());
}

void OperatorList::showGroupOf(const QString &operatorId)
{
    if (m_words.isEmpty())
        m_tabs->setCurrentIndex(groupOf(operatorId));
}

bool OperatorList::hasChanges() const
{
    for (int index = 0; index < m_tabs->count(); ++index)
        if (m_tabs->isMarked(index))
            return true;
    return false;
}

void OperatorList::refresh(bool unfoldsNew)
{
    // The panels are reused for the next photo, because creating them is the slowest part of opening one.
    m_area->setEnabled(m_document.isOpen());
    for (int index = 0; index < std::ssize(m_groups); ++index)
        m_tabs->setMarked(index, isAnyChanged(m_document, m_groups[index].operators));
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
    const bool grows = m_panels.size() < wanted.size();
    for (int index = 0; index < std::ssize(wanted); ++index)
        if (index == std::ssize(m_panels) || m_panels[index]->instance() != wanted[index]) {
            auto *panel = new OperatorPanel(m_context, wanted[index]);
            panel->setListed(false);
            if (unfoldsNew)
                panel->setUnfolded(true);
            insertPanel(panel, index);
        }
    if (grows)
        orderFocus();
    if (m_words.isEmpty())
        showGroup();
    else if (grows)
        showFound();
    else
        std::ranges::for_each(m_panels, &OperatorPanel::refresh);
}

void OperatorList::insertPanel(OperatorPanel *panel, int index)
{
    const QString id = panel->instance().id;
    const QString previous = index > 0 ? m_panels[index - 1]->instance().id : QString();
    QWidget *above = groupOf(previous) == groupOf(id) ? m_panels[index - 1] : m_headings[groupOf(id)];
    QBoxLayout &column = m_area->column();
    if (m_rendering->offers(id) && !m_rendering->offers(previous)) {
        column.removeWidget(m_rendering);
        column.insertWidget(column.indexOf(above) + 1, m_rendering);
        above = m_rendering;
    }
    column.insertWidget(column.indexOf(above) + 1, panel);
    m_panels.insert(m_panels.begin() + index, panel);

    connect(panel, &OperatorPanel::grew, this, &OperatorList::orderFocus);
    connect(panel, &OperatorPanel::wanted, this, [this, id] { showGroupOf(id); });
    connect(panel, &OperatorPanel::opened, panel, [this, panel] { m_area->reveal(*panel); }, Qt::QueuedConnection);
    const auto revealAdded = [this](const Instance &further) {
        if (const auto found = std::ranges::find(m_panels, further, &OperatorPanel::instance); found != m_panels.end())
            m_area->reveal(**found);
    };
    connect(panel, &OperatorPanel::added, this, revealAdded, Qt::QueuedConnection);
}

void OperatorList::showGroup()
{
    if (!m_document.isOpen())
        return;
    const Edit &edit = m_document.edit();
    bool hasRendering = false;
    for (OperatorPanel *panel : m_panels) {
        const Instance &instance = panel->instance();
        const bool isInGroup = groupOf(instance.id) == m_tabs->currentIndex();
        if (m_rendering->offers(instance.id)) {
            hasRendering = isInGroup;
            panel->setHeader(OperatorPanel::Header::None);
            panel->setListed(isInGroup && m_rendering->isUnfolded() && edit.isActive(instance));
        } else {
            panel->setListed(isInGroup && (!findOperatorType(instance.id)->panel.onlyIfUsed || edit.find(instance)));
        }
    }
    m_rendering->refresh();
    m_rendering->setVisible(hasRendering);
}

void OperatorList::setSearching(bool isSearching)
{
    m_tabs->setVisible(!isSearching);
    m_searchBar->setVisible(isSearching);
}

void OperatorList::endSearch()
{
    if (!isSearching())
        return;
    m_context.canvas.setFocus();
    m_search->clear();
    search();
    setSearching(false);
}

void OperatorList::search()
{
    m_pause.stop();
    m_words = m_search->text().trimmed();
    m_area->verticalScrollBar()->setValue(0);
    m_commands->present(m_words.isEmpty() ? std::vector<CommandMatch>() : matchingCommands(m_context.actions, m_words));
    m_bestFound.clear();
    if (!m_words.isEmpty()) {
        showFound();
        return;
    }
    std::ranges::for_each(m_headings, &QWidget::hide);
    m_nothingFound->hide();
    for (OperatorPanel *panel : m_panels) {
        panel->setListed(false);
        panel->showAsUsual();
    }
    showGroup();
}

// The best matches are unfolded, as are single settings that have the words in their names. The rest stay folded.
void OperatorList::showFound()
{
    std::vector<ToolMatch> matches;
    Strength bestTool = Strength::None;
    for (const OperatorPanel *panel : m_panels) {
        matches.push_back(matchOf(*findOperatorType(panel->instance().id), m_words));
        bestTool = std::max(bestTool, matches.back().strength);
    }
    const Strength best = std::max(bestTool, m_commands->best());
    m_rendering->hide();
    std::ranges::for_each(m_headings, &QWidget::hide);
    for (std::size_t index = 0; index < m_panels.size(); ++index) {
        OperatorPanel &panel = *m_panels[index];
        const Strength strength = matches[index].strength;
        const bool isFound = strength != Strength::None;
        panel.setHeader(OperatorPanel::Header::Folding);
        panel.showFound(matches[index].parameters, isFound && (strength == best || strength == Strength::Setting ||
                                                               strength == Strength::WholeSetting));
        panel.setListed(isFound);
        if (isFound)
            m_headings[groupOf(panel.instance().id)]->show();
    }
    m_nothingFound->setVisible(best == Strength::None);

    const bool commandsLead = m_commands->best() == best;
    m_area->column().removeWidget(m_commands);
    m_area->column().insertWidget(commandsLead ? 0 : -1, m_commands);
    orderFocus();
    if (!commandsLead) {
        m_bestFound = m_panels[std::ranges::find(matches, best, &ToolMatch::strength) - matches.begin()];
        m_area->reveal(*m_bestFound);
    }
}

void OperatorList::goToFound()
{
    search();
    if (!m_bestFound) {
        m_commands->goToFirst();
        return;
    }
    QWidgetList stops = tabStopsIn(m_bestFound->form());
    stops.removeIf([](const QWidget *stop) { return !stop->isVisible(); });
    // Past a button such as Auto, so that a value can be typed at once.
    const auto field =
        std::ranges::find_if(stops, [](QWidget *stop) { return !qobject_cast<QAbstractButton *>(stop); });
    if (!stops.isEmpty())
        (field == stops.end() ? stops.first() : *field)->setFocus(Qt::TabFocusReason);
}

// Tab would otherwise visit the controls in the order in which they were made.
void OperatorList::orderFocus()
{
    QWidgetList stops = QWidgetList{m_tabs} + tabStopsIn(*m_searchBar);
    for (int index = 0; index < m_area->column().count(); ++index)
        stops += tabStopsIn(*m_area->column().itemAt(index)->widget());
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
}

} // namespace calotype
