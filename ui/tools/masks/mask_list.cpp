#include "ui/tools/masks/mask_list.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"
#include "pipeline/library/recipe.h"
#include "ui/tools/masks/mask_tool.h"
#include "ui/tools/values.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QPainter>

namespace calotype {
namespace {

using namespace std::chrono_literals;

constexpr QSize thumbnailSize(42, 28);
constexpr int idRole = Qt::UserRole;

// One that was made for a tool goes by that tool.
QString titleIn(const Edit &edit, const NamedMask &mask)
{
    const std::vector<Instance> users = edit.usersOf(mask.id);
    return mask.name.isEmpty() && !users.empty() ? titleOf(users.front()) : mask.title();
}

// The place that is farthest inside what is mostly covered, in fractions of the picture.
std::optional<QPointF> heartOf(const QImage &grey)
{
    const int width = grey.width();
    const int height = grey.height();
    int most = 0;
    for (int y = 0; y < height; ++y)
        most = std::max<int>(most, std::ranges::max(std::span(grey.scanLine(y), width)));

    // Rosenfeld and Pfaltz's distance transform, in two sweeps.
    std::vector<int> depths(std::size_t(width + 2) * (height + 2));
    const auto depth = [&](int x, int y) -> int & { return depths[std::size_t(y + 1) * (width + 2) + x + 1]; };
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            depth(x, y) = 2 * grey.scanLine(y)[x] > most ? std::min(depth(x - 1, y), depth(x, y - 1)) + 1 : 0;
    std::optional<QPointF> heart;
    std::pair<int, int> best; // Its depth, and then its nearness to the middle.
    for (int y = height - 1; y >= 0; --y) {
        for (int x = width - 1; x >= 0; --x) {
            depth(x, y) = std::min({depth(x, y), depth(x + 1, y) + 1, depth(x, y + 1) + 1});
            if (const std::pair here(depth(x, y), -std::abs(2 * x - width) - std::abs(2 * y - height)); here > best) {
                best = here;
                heart = QPointF((x + 0.5) / width, (y + 0.5) / height);
            }
        }
    }
    return heart;
}

QIcon iconOf(const QImage &grey, double pixelRatio)
{
    QPixmap tile(thumbnailSize * pixelRatio);
    tile.fill(Qt::transparent);
    if (!grey.isNull()) {
        const QImage small = grey.scaled(tile.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&tile).drawImage((tile.width() - small.width()) / 2, (tile.height() - small.height()) / 2, small);
    }
    tile.setDevicePixelRatio(pixelRatio);
    QIcon icon(tile);
    icon.addPixmap(tile, QIcon::Selected); // Or it would be tinted.
    return icon;
}

} // namespace

MaskList::MaskList(const PanelContext &context, MaskTool &tool)
    : m_context(context), m_tool(tool), m_list(new QListWidget)
{
    setObjectName("masks");
    m_list->setObjectName("maskList");
    m_list->setAccessibleName(tr("Masks"));
    m_list->setIconSize(thumbnailSize);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_list);
    column->addLayout(makeButtons());

    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        // After a click the keys go to the photo, as the brush needs them.
        const bool keepsFocus = m_list->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton;
        if (const QListWidgetItem *item = m_list->selectedItems().value(0))
            m_tool.choose(item->data(idRole).toString());
        if (keepsFocus)
            m_list->setFocus();
    });
    // Later, as a change rebuilds the list.
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        QTimer::singleShot(0, this, [this, copy = *item] { applyItem(copy); });
    });
    connect(&tool, &MaskTool::stateChanged, this, &MaskList::refresh);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &MaskList::renderThumbnails);
}

MaskList::~MaskList() = default;

QBoxLayout *MaskList::makeButtons()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 0, 0, 0);
    row->setSpacing(2);
    const auto add = [&](const QString &name, const QString &icon, const QString &text,
                         const std::function<void()> &act) {
        auto *action = new QAction(theme::icon(icon), text, this);
        action->setIconVisibleInMenu(false);
        connect(action, &QAction::triggered, this, act);
        m_list->addAction(action);
        QToolButton *button = actionButton(action);
        button->setObjectName(name);
        row->addWidget(button);
        return action;
    };
    add("rename", "rename", tr("Rename the mask"), [this] { m_list->editItem(itemFor(m_tool.maskId())); });
    add("duplicate", "virtual-copy", tr("Duplicate the mask"), [this] { duplicate(); });
    add("invert", "invert", tr("Invert the mask"), [this] { m_tool.setMask(inverted(m_tool.mask())); });
    add("delete", "close", tr("Delete the mask"), [this] { m_tool.deleteMask(); });
    keepKeys(*m_list, {Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_F2});
    m_list->installEventFilter(this);
    row->addStretch();

    QToolButton *colour = iconButton("pick-colour", tr("The colour of the overlay"));
    colour->setObjectName("overlayColour");
    colour->setPopupMode(QToolButton::InstantPopup);
    colour->setMenu(new QMenu(colour));
    auto *colours = new QActionGroup(colour);
    for (const Option &option : MaskOverlay::colours()) {
        QAction *action =
            colour->menu()->addAction(option.label, this, [this, key = option.key] { m_tool.setOverlayColour(key); });
        action->setCheckable(true);
        action->setChecked(option.key == MaskOverlay::colour());
        colours->addAction(action);
    }
    row->addWidget(colour);
    return row;
}

bool MaskList::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_F2)
        m_list->actions().front()->trigger();
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        m_list->actions().back()->trigger();
    else
        return false;
    return true;
}

QListWidgetItem *MaskList::itemFor(const QString &id) const
{
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->data(idRole) == id)
            return m_list->item(row);
    return nullptr;
}

void MaskList::refresh()
{
    constexpr int mostRows = 6;
    const QSignalBlocker blocker(m_list);
    const Edit none;
    const Edit &edit = m_tool.isActive() ? m_context.document.edit() : none;
    for (int row = m_list->count() - 1; row >= 0; --row)
        if (!edit.mask(m_list->item(row)->data(idRole).toString()))
            delete m_list->takeItem(row);
    int row = 0;
    for (const NamedMask &mask : edit.masks()) {
        QListWidgetItem *item = itemFor(mask.id);
        if (!item) {
            item = new QListWidgetItem(iconOf({}, devicePixelRatioF()), {});
            item->setData(idRole, mask.id);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(tr("Double-click to rename it. The switch hides its effect"));
            m_list->insertItem(row, item);
        }
        item->setText(titleIn(edit, mask));
        item->setCheckState(mask.mask.hidden ? Qt::Unchecked : Qt::Checked);
        ++row;
    }
    if (QListWidgetItem *chosen = itemFor(m_tool.maskId()); chosen != m_list->selectedItems().value(0))
        m_list->setCurrentItem(chosen, QItemSelectionModel::ClearAndSelect);
    for (QAction *action : m_list->actions())
        action->setEnabled(!m_tool.maskId().isEmpty());
    setVisible(row > 0);
    m_list->setFixedHeight(std::min(row, mostRows) * std::max(m_list->sizeHintForRow(0), 0));

    if (row == 0 && std::exchange(m_rendered, 0) != 0 && m_probe)
        m_probe->close();
    else if (row > 0 && std::exchange(m_rendered, edit.hash()) != m_rendered)
        m_pause.start(250ms);
}

void MaskList::renderThumbnails()
{
    constexpr int edge = 160;
    if (!m_tool.isActive() || !m_context.document.isOpen())
        return;
    if (!m_probe) {
        m_probe = std::make_unique<local::Probe>(m_context.engine);
        connect(m_probe.get(), &local::Probe::thumbnailReady, this, &MaskList::showThumbnail);
    }
    m_probe->showThumbnails(m_context.document.source(), m_context.document.edit(), edge);
}

void MaskList::showThumbnail(const QString &id, const Frame &frame)
{
    QListWidgetItem *item = itemFor(id);
    if (!item)
        return;
    const QImage grey = coverageIn(frame);
    const QSignalBlocker blocker(m_list);
    item->setIcon(iconOf(grey, devicePixelRatioF()));
    m_tool.setPin(id, heartOf(grey));
}

void MaskList::applyItem(const QListWidgetItem &item)
{
    const QString id = item.data(idRole).toString();
    m_tool.attempt([&] {
        m_context.document.changeEdit({}, id, Gesture::Begins, [&](Edit &edit) {
            if (!edit.mask(id))
                return;
            if (item.text() != titleIn(edit, *edit.mask(id)))
                renameMask(edit, id, item.text());
            edit.maskToChange(id).mask.hidden = item.checkState() == Qt::Unchecked;
        });
    });
    refresh();
}

void MaskList::duplicate()
{
    Edit edit = m_context.document.edit();
    const QString title = titleIn(edit, *edit.mask(m_tool.maskId()));
    const QString id = duplicateMask(edit, m_tool.maskId(), title);
    m_context.document.restore(edit, maskDuplicationGroup(title));
    m_tool.choose(id);
}

} // namespace calotype
