#include "ui/window/welcome.h"

#include "ui/theme.h"
#include "ui/widgets/plain_label.h"
#include "ui/window/actions.h"

#include <QAction>
#include <QPushButton>
#include <QVBoxLayout>

namespace calotype {

Welcome::Welcome(const Actions &actions, QWidget *parent)
    : QFrame(parent), m_invitation(new QWidget), m_waiting(new PlainLabel(tr("Opening…"), "quiet"))
{
    setObjectName("welcome");
    auto *emblem = new QLabel;
    emblem->setPixmap(theme::icon("calotype").pixmap(88));
    auto *button = new QPushButton(tr("Open a photo…"));
    button->setDefault(true);
    connect(button, &QPushButton::clicked, actions[Command::Open], &QAction::trigger);

    auto *lines = new QVBoxLayout(m_invitation);
    lines->setSpacing(10);
    lines->addWidget(emblem, 0, Qt::AlignCenter);
    lines->addWidget(new PlainLabel(tr("Drop a photo here"), "title"), 0, Qt::AlignCenter);
    lines->addWidget(new PlainLabel(tr("Edits are saved as you go. Your original is never changed."), "quiet"), 0,
                     Qt::AlignCenter);
    lines->addSpacing(12);
    lines->addWidget(button, 0, Qt::AlignCenter);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_invitation, 0, Qt::AlignCenter);
    column->addWidget(m_waiting, 0, Qt::AlignCenter);
    setOpening(false);
}

void Welcome::setOpening(bool opening)
{
    m_invitation->setVisible(!opening);
    m_waiting->setVisible(opening);
}

} // namespace calotype
