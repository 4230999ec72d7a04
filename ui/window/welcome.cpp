#include "ui/window/welcome.h"

#include "ui/context/actions.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"
#include "ui/window/recent_folders.h"

#include <QDir>
#include <QEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace calotype {
namespace {

constexpr int mostRecent = 5;

QPushButton *buttonFor(QAction *action, const QString &text, const QString &name)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true); // So that Enter presses it.
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

Welcome::Welcome(const Actions &actions)
    : m_recentMenu(*actions.recentMenu()), m_invitation(new QWidget), m_lines(new QVBoxLayout(m_invitation)),
      m_waiting(new PlainLabel(tr("Opening…"), "quiet"))
{
    setObjectName("welcome");
    QPushButton *folder = buttonFor(actions[Command::OpenFolder], tr("Open folder…"), "openFolder");
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(folder);
    buttons->addWidget(buttonFor(actions[Command::Open], tr("Open photo…"), "openPhoto"));
    auto *library = new QPushButton(tr("Open the library"));
    library->setObjectName("openLibrary");
    library->setAutoDefault(true);
    library->setToolTip(tr("All the photos in your favourite folders, with your collections and searches"));
    connect(library, &QPushButton::clicked, this, &Welcome::libraryWanted);
    buttons->addWidget(library);
    buttons->addWidget(buttonFor(actions[Command::ImportPhotos], tr("Import from a card…"), "importPhotos"));
    buttons->addStretch();

    m_lines->setSpacing(10);
    m_lines->addWidget(new IconLabel("calotype", 88), 0, Qt::AlignCenter);
    m_lines->addWidget(new PlainLabel(tr("Start with a folder of photos"), "title"), 0, Qt::AlignCenter);
    m_lines->addWidget(new PlainLabel(tr("Open one, or drop it here. Its photos stay where they are."), "quiet"), 0,
                       Qt::AlignCenter);
    m_lines->addSpacing(12);
    m_lines->addLayout(buttons);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 24);
    column->addWidget(m_invitation, 1, Qt::AlignCenter);
    column->addWidget(m_waiting, 1, Qt::AlignCenter);
    column->addWidget(
        new PlainLabel(tr("Edits are saved as you go, and originals are never changed. %1 opens the guide.")
                           .arg(actions[Command::Guide]->shortcut().toString(QKeySequence::NativeText)),
                       "quiet"),
        0, Qt::AlignCenter);
    setFocusProxy(folder);
    setOpening(false);
    actions.recentMenu()->installEventFilter(this);
}

void Welcome::setOpening(bool opening)
{
    m_invitation->setVisible(!opening);
    m_waiting->setVisible(opening);
}

bool Welcome::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ActionRemoved && isVisible())
        QMetaObject::invokeMethod(this, &Welcome::listRecent, Qt::QueuedConnection);
    return false;
}

void Welcome::showEvent(QShowEvent *)
{
    listRecent();
    setFocus();
}

void Welcome::listRecent()
{
    delete std::exchange(m_recent, new QWidget);
    m_recent->setObjectName("recent");
    auto *grid = new QGridLayout(m_recent);
    grid->setContentsMargins(0, 24, 0, 0);
    grid->setVerticalSpacing(0);
    const QFontMetrics metrics = fontMetrics();
    int row = 0;
    for (QAction *action : m_recentMenu.actions().mid(0, mostRecent)) {
        const QFileInfo folder(action->data().toString());
        if (folder.filePath().isEmpty())
            break;
        const QString name = folder.isRoot() ? folder.filePath() : folder.fileName();
        QPushButton *button = buttonFor(
            action, ' ' + plainCaption(metrics.elidedText(name, Qt::ElideMiddle, 18 * metrics.height())), "folder");
        button->setIcon(theme::icon("open"));
        button->setAccessibleName(name);
        button->setAccessibleDescription(folder.filePath());
        button->setToolTip(plainTip(folder.filePath()));
        grid->addWidget(button, ++row, 0);
        const QString place = metrics.elidedText(shortPath(folder.path()), Qt::ElideLeft, 18 * metrics.height());
        grid->addWidget(new PlainLabel(place, "quiet"), row, 1);
    }
    if (row > 0)
        grid->addWidget(new PlainLabel(tr("Recent folders"), "heading"), 0, 0, 1, 2);
    m_lines->addWidget(m_recent, 0, Qt::AlignHCenter);
    m_recent->show();
}

} // namespace calotype
