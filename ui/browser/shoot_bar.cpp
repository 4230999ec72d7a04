#include "ui/browser/shoot_bar.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/labels.h"
#include "ui/browser/rating_commands.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QHBoxLayout>

namespace calotype {
namespace {

QToolButton *captionedButton(QAction *action, const QString &caption)
{
    QToolButton *button = actionButton(action);
    action->setIconText(' ' + caption);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

ShootBar::ShootBar(const Actions &actions, Shoot &shoot, RatingCommands &ratings)
    : m_shoot(shoot), m_place(new PlainLabel({}, "quiet"))
{
    setObjectName("shootBar");
    auto *left = new QHBoxLayout;
    left->addWidget(captionedButton(actions[Command::ShowGrid], tr("Grid")));
    left->addWidget(captionedButton(actions[Command::ShowEditor], tr("Editor")));
    left->addWidget(captionedButton(actions[Command::ShowComparison], tr("Compare")));
    left->addStretch();
    QHBoxLayout *middle = marks(actions, ratings);

    m_place->setObjectName("place");
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *right = new QHBoxLayout;
    right->addWidget(m_place, 1);
    right->addSpacing(8);
    right->addWidget(actionButton(actions[Command::Previous]));
    right->addWidget(actionButton(actions[Command::Next]));
    right->addSpacing(12);
    right->addWidget(actionButton(actions[Command::ShowInfo]));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 10, 3);
    row->setSpacing(2);
    row->addLayout(left, 1);
    row->addLayout(middle);
    row->addLayout(right, 1);
    connect(&shoot, &Shoot::changed, this, &ShootBar::refresh);
}

QHBoxLayout *ShootBar::marks(const Actions &actions, RatingCommands &ratings)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](QToolButton *button, const QAction *action, const std::function<void()> &act) {
        button->setToolTip(action->toolTip());
        button->setProperty("role", QString("mark"));
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
    };
    for (const int rating : {Annotations::rejected, 1, 2, 3, 4, 5}) {
        const bool isStar = rating > 0;
        const QAction *action = actions[isStar ? commandFor(rating) : Command::Reject];
        QToolButton *button = m_ratings[rating] =
            iconButton(isStar ? QString("star") : QString("not-rejected"), action->iconText());
        button->setObjectName(isStar ? QString("star%1").arg(rating) : QString("reject"));
        QIcon icon = button->icon();
        icon.addFile(isStar ? QString(":/icons/star-filled.svg") : QString(":/icons/reject.svg"), {}, QIcon::Normal,
                     QIcon::On);
        button->setIcon(icon);
        button->setCheckable(true);
        add(button, action, [&ratings, rating] { ratings.toggleRating(rating); });
        if (!isStar)
            row->addSpacing(10);
    }
    row->addSpacing(10);
    for (const ColourLabel label : colourLabels) {
        const QAction *action = actions[commandFor(label)];
        add(m_labels[label] = labelButton(label, action->iconText()), action,
            [&ratings, label] { ratings.toggleLabel(label); });
    }
    row->addSpacing(10);
    row->addWidget(actionButton(actions[Command::AutoAdvance]));
    return row;
}

void ShootBar::refresh()
{
    const std::vector<Photo> selected = m_shoot.selectedOnTop();
    const int shared = m_shoot.all().shared(selected, &Annotations::rating).value_or(0);
    for (const auto &[rating, button] : m_ratings) {
        button->setChecked(rating > 0 ? rating <= shared : rating == shared);
        button->setEnabled(!selected.empty());
    }
    const std::optional<ColourLabel> sharedLabel = m_shoot.all().shared(selected, &Annotations::label);
    for (const auto &[label, button] : m_labels) {
        button->setChecked(label == sharedLabel);
        button->setEnabled(!selected.empty());
    }
    m_place->setText(whereabouts());
}

QString ShootBar::whereabouts() const
{
    const int shown = m_shoot.shown().rowCount();
    const int hidden = m_shoot.shown().totalCount() - m_shoot.shown().matchCount();
    QStringList parts;
    if (m_shoot.selected().size() > 1)
        parts += tr("%Ln of %L1 selected", nullptr, int(m_shoot.selected().size())).arg(m_shoot.shown().matchCount());
    else if (m_shoot.current())
        parts += tr("%L1 of %L2").arg(m_shoot.rowOf(*m_shoot.current()) + 1).arg(shown);
    if (m_shoot.isReading())
        parts +=
            m_shoot.photosToRead() > 0 ? tr("%Ln still to read", nullptr, m_shoot.photosToRead()) : tr("still looking");
    else if (hidden > 0 && m_shoot.shown().filter().collection.isEmpty())
        parts += tr("%Ln filtered out", nullptr, hidden);
    return parts.join(QStringLiteral(" · "));
}

} // namespace calotype
