#include "ui/widgets/section.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>

namespace calotype {

Section::Section(const QString &name, const QString &title)
    : m_title(new FoldButton(title, FoldButton::Level::Panel)), m_header(new QHBoxLayout)
{
    setObjectName(name);
    const QString key = "looks/unfolded/" + name;
    m_title->setObjectName("title");
    m_title->setChecked(QSettings().value(key, true).toBool());
    connect(m_title, &FoldButton::toggled, this, [this, key](bool unfolded) {
        QSettings().setValue(key, unfolded);
        emit foldChanged();
    });
    m_header->setSpacing(0);
    m_header->addWidget(m_title, 1);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 4, 0);
    column->setSpacing(0);
    column->addLayout(m_header);
}

bool Section::isUnfolded() const
{
    return m_title->isChecked();
}

void Section::unfold()
{
    m_title->setChecked(true);
}

void Section::addButton(const QString &icon, QAction *action)
{
    action->setIcon(theme::icon(icon));
    QToolButton *button = actionButton(action);
    button->setObjectName(icon);
    m_header->addWidget(button);
}

void Section::setContent(QWidget *content)
{
    layout()->addWidget(content);
    content->setVisible(isUnfolded());
    connect(m_title, &FoldButton::toggled, content, &QWidget::setVisible);
}

} // namespace calotype
