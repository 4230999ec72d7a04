#include "ui/window/top_bar.h"

#include "ui/context/actions.h"
#include "ui/widgets/busy_indicator.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QDir>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QTimer>

namespace calotype {

TopBar::TopBar(const Actions &actions)
    : m_noticePlace(new QWidget), m_status(new QHBoxLayout), m_name(new PlainLabel),
      m_news(new PlainLabel({}, "quiet")), m_busy(new BusyIndicator), m_newsTimer(new QTimer(this))
{
    setObjectName("topBar");
    auto *menus = new QMenuBar;
    actions.fill(*menus);
    QToolButton *exportButton = actionButton(actions[Command::Export]);
    exportButton->setProperty("role", QString("primary"));
    m_news->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *right = new QHBoxLayout;
    right->setSpacing(8);
    right->addWidget(m_news, 1);
    right->addLayout(m_status);
    right->addWidget(m_busy);
    right->addWidget(actionButton(actions[Command::OpenFolder]));
    right->addWidget(exportButton);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 5, 12, 5);
    row->addWidget(menus, 1, Qt::AlignVCenter);
    row->addWidget(m_name);
    row->addWidget(m_noticePlace, 3);
    row->addLayout(right, 1);
    m_noticePlace->hide();

    m_newsTimer->setSingleShot(true);
    m_newsTimer->setInterval(std::chrono::seconds(8));
    connect(m_newsTimer, &QTimer::timeout, this, [this] { announce({}); });
}

void TopBar::addStatus(QWidget *status)
{
    m_status->addWidget(status);
}

void TopBar::setPlace(const QString &name, const QString &path)
{
    m_name->setText(name);
    m_name->setToolTip(plainTip(QDir::toNativeSeparators(path)));
}

void TopBar::setBusy(bool busy)
{
    m_busy->setBusy(busy);
}

void TopBar::announce(const QString &text)
{
    m_news->setText(text);
    if (!text.isEmpty())
        m_newsTimer->start();
    shareWidth();
}

void TopBar::setNoNotices(bool hasNone)
{
    m_name->setVisible(hasNone);
    m_noticePlace->setVisible(!hasNone);
    shareWidth();
}

// Equal shares on its two sides keep the name in the middle.
void TopBar::shareWidth()
{
    auto *row = static_cast<QHBoxLayout *>(layout());
    const bool showsName = m_noticePlace->isHidden();
    row->setStretch(0, showsName ? 1 : 0);
    row->setStretch(row->count() - 1, showsName ? 1 : m_news->text().isEmpty() ? 0 : 2);
}

} // namespace calotype
