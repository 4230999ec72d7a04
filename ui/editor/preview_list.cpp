#include "ui/editor/preview_list.h"

#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>

namespace calotype {
namespace {

using namespace std::chrono_literals;

bool chooses(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space;
}

bool moves(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Up || event.key() == Qt::Key_Down || event.key() == Qt::Key_Home ||
           event.key() == Qt::Key_End || event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown;
}

} // namespace

PreviewList::PreviewList(const QString &name, QWidget *parent) : QListWidget(parent), m_menu(new QMenu(this))
{
    setAccessibleName(name);
    setProperty("role", "previews");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        m_isTrying = true;
        emit tried(m_row);
    });
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, this, &PreviewList::stopTrying);
}

void PreviewList::addHeading(const QString &title)
{
    auto *heading = new QListWidgetItem(title, this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(theme::small(font()));
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
}

QListWidgetItem *PreviewList::addRow(const QString &title, const QString &tip)
{
    auto *item = new QListWidgetItem(title, this);
    item->setToolTip(plainTip(tip));
    return item;
}

QAction *PreviewList::addCommand(const QString &text, const QKeySequence &key)
{
    QAction *command = m_menu->addAction(text);
    command->setShortcut(key);
    return command;
}

void PreviewList::stopTrying()
{
    m_rest.stop();
    m_row = -1;
    if (std::exchange(m_isTrying, false))
        emit tryEnded();
}

void PreviewList::tryRow(int row)
{
    if (row < 0)
        stopTrying();
    else if (std::exchange(m_row, row) != row)
        m_rest.start(70ms);
}

void PreviewList::choose(int row)
{
    if (row < 0)
        return;
    // The preview ends last, or the old edit would show in between.
    emit chosen(row);
    stopTrying();
    m_row = row;
}

int PreviewList::rowAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return index.flags().testFlag(Qt::ItemIsEnabled) && index.isValid() ? index.row() : -1;
}

QAction *PreviewList::commandFor(const QKeyEvent &event) const
{
    for (QAction *command : m_menu->actions())
        if (command->shortcut() == QKeySequence(event.keyCombination()))
            return command;
    return nullptr;
}

bool PreviewList::event(QEvent *event)
{
    // These keys have other meanings in the window.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &key = static_cast<QKeyEvent &>(*event);
        if (chooses(key) || commandFor(key) || (m_isTrying && key.matches(QKeySequence::Cancel))) {
            event->accept();
            return true;
        }
    }
    const bool result = QListWidget::event(event);
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        stopTrying();
    if (event->type() == QEvent::FocusIn)
        if (const auto reason = static_cast<QFocusEvent *>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            tryRow(currentRow());
    return result;
}

void PreviewList::keyPressEvent(QKeyEvent *event)
{
    if (QAction *command = commandFor(*event)) {
        if (currentRow() >= 0 && command->isEnabled())
            command->trigger();
    } else if (chooses(*event)) {
        choose(currentRow());
    } else if (m_isTrying && event->matches(QKeySequence::Cancel)) {
        stopTrying();
    } else {
        const int before = currentRow();
        QListWidget::keyPressEvent(event);
        if (moves(*event) || currentRow() != before)
            tryRow(currentRow());
    }
}

void PreviewList::mouseMoveEvent(QMouseEvent *event)
{
    QListWidget::mouseMoveEvent(event);
    if (!indexAt(event->pos()).isValid() || rowAt(event->pos()) >= 0)
        tryRow(rowAt(event->pos()));
}

void PreviewList::mousePressEvent(QMouseEvent *event)
{
    QListWidget::mousePressEvent(event);
    m_isPressed = true;
}

void PreviewList::mouseReleaseEvent(QMouseEvent *event)
{
    QListWidget::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && std::exchange(m_isPressed, false))
        choose(rowAt(event->pos()));
}

void PreviewList::contextMenuEvent(QContextMenuEvent *event)
{
    const int row = event->reason() == QContextMenuEvent::Mouse ? rowAt(event->pos()) : currentRow();
    if (row < 0)
        return;
    setCurrentRow(row);
    emit aboutToShowMenu();
    m_menu->popup(event->globalPos());
}

} // namespace calotype
