#include "ui/context/notice_bar.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QTextLayout>

namespace calotype {
namespace {

constexpr int gap = 2;

// While it does not wrap, it shows as much of its text as fits in two lines.
class NoticeLabel : public QLabel {
public:
    NoticeLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // A long path must not widen the window.
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        if (wordWrap()) {
            QLabel::paintEvent(event);
            return;
        }
        const QString whole = text().replace('\n', QStringLiteral(" · "));
        QTextLayout layout(whole, font(), this);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(width());
        const int end = height() < 2 * fontMetrics().height() - 2 * gap ? 0 : first.textLength();
        layout.endLayout();
        const QString rest = fontMetrics().elidedText(whole.mid(end), Qt::ElideRight, width());
        QPainter(this).drawText(rect(), Qt::AlignVCenter, (whole.left(end) + '\n' + rest).trimmed());
    }
};

} // namespace

NoticeBar::NoticeBar(QWidget &window, QWidget &place)
    : QFrame(&window), m_place(place), m_column(new QWidget), m_more(iconButton("unfolded", tr("Show all in full")))
{
    setObjectName("notices");
    auto *column = new QVBoxLayout(m_column);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (int topic = 0; topic <= int(Topic::Sidecar); ++topic)
        addLine(Topic(topic));
    m_more->setObjectName("more");
    m_more->setCheckable(true);
    connect(m_more, &QToolButton::clicked, this, &NoticeBar::setOpen);

    auto *row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setSpacing(0);
    row->addWidget(m_column, 1);
    row->addWidget(m_more, 0, Qt::AlignTop);
    place.installEventFilter(this);
    hide();
}

void NoticeBar::addLine(Topic topic)
{
    auto *label = new NoticeLabel;
    auto *line = new QWidget;
    line->setObjectName("notice");
    auto *row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(new IconLabel(topic == Topic::Offer ? QString("information") : QString("warning"), 16));
    row->addWidget(label, 1);
    if (topic < Topic::Rendering) {
        QToolButton *dismiss = iconButton("close", tr("Dismiss"));
        dismiss->setObjectName("dismiss");
        connect(dismiss, &QToolButton::clicked, this, [this, topic] {
            post(topic, {});
            emit dismissed(topic);
        });
        row->addWidget(dismiss);
    }
    m_column->layout()->addWidget(line);
    line->hide();
    m_lines[topic] = label;
}

QPushButton *NoticeBar::addButton(Topic topic, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setProperty("role", QString("panel"));
    auto *row = static_cast<QHBoxLayout *>(m_lines.at(topic)->parentWidget()->layout());
    row->insertWidget(row->count() - (topic < Topic::Rendering ? 1 : 0), button);
    return button;
}

void NoticeBar::post(Topic topic, const QString &text)
{
    QLabel *label = m_lines.at(topic);
    if (label->text() == text)
        return;
    const bool wasEmpty = m_posted.empty();
    label->setText(text);
    label->setToolTip(plainTip(text));
    std::erase(m_posted, topic);
    if (!text.isEmpty()) {
        // An offer must not take the place of a warning that work is not saved.
        const int rank = topic == Topic::Offer && !m_posted.empty() && m_posted.front() == Topic::Sidecar ? 1 : 0;
        m_posted.insert(m_posted.begin() + rank, topic);
        QAccessibleEvent alert(label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    if (wasEmpty != m_posted.empty())
        emit emptinessChanged(m_posted.empty());
    setOpen(m_more->isChecked() && !m_posted.empty());
}

QString NoticeBar::text(Topic topic) const
{
    return m_lines.at(topic)->text();
}

void NoticeBar::leaveFolder()
{
    using enum Topic;
    for (const Topic topic : {Opening, Folder, Importing, Shoot, Settings, Lightroom, Moved, Merging})
        post(topic, {});
}

// While it is open it sees all of the program's events, so that a click elsewhere or Escape closes it.
bool NoticeBar::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_place && (type == QEvent::Move || type == QEvent::Resize))
        arrange();
    if (!m_more->isChecked() || !watched->isWidgetType())
        return false;
    const bool cancels = type == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel);
    if (cancels || (type == QEvent::MouseButtonPress &&
                    !rect().contains(mapFromGlobal(static_cast<QMouseEvent *>(event)->globalPosition().toPoint()))))
        setOpen(false);
    return cancels;
}

void NoticeBar::setOpen(bool isOpen)
{
    m_more->setChecked(isOpen);
    if (isOpen)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    m_more->setText(QString("+%L1").arg(std::ssize(m_posted) - 1));
    m_more->setToolButtonStyle(m_posted.size() > 1 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    for (const auto &[topic, label] : m_lines) {
        QSizePolicy policy(QSizePolicy::Ignored, isOpen ? QSizePolicy::Preferred : QSizePolicy::Ignored);
        policy.setHeightForWidth(isOpen);
        label->setWordWrap(isOpen);
        label->setSizePolicy(policy);
        label->setTextInteractionFlags(isOpen ? Qt::TextSelectableByMouse : Qt::NoTextInteraction);
        label->setFocusPolicy(Qt::NoFocus);
        label->parentWidget()->setVisible(!label->text().isEmpty() && (isOpen || topic == m_posted.front()));
    }
    for (const Topic topic : m_posted) {
        m_column->layout()->removeWidget(m_lines.at(topic)->parentWidget());
        m_column->layout()->addWidget(m_lines.at(topic)->parentWidget());
    }
    setVisible(!m_posted.empty());
    arrange();
    raise();
}

void NoticeBar::arrange()
{
    // As high as the bar that its place is in.
    const int closed = m_place.parentWidget()->height() - 2 * gap - 1;
    const int inset = std::max(0, (closed - m_more->sizeHint().height()) / 2);
    const bool isOpen = m_more->isChecked();
    layout()->setContentsMargins(10, isOpen ? inset : 0, 4, isOpen ? inset : 0);
    layout()->setAlignment(m_more, isOpen ? Qt::AlignTop : Qt::AlignVCenter);
    QRect area(m_place.parentWidget()->pos() + QPoint(m_place.x(), gap), QSize(m_place.width(), closed));
    if (isOpen) {
        // In a narrow window it may cover the menus.
        area.setLeft(std::max(gap, std::min(area.left(), area.right() - 45 * fontMetrics().height())));
        area.setHeight(std::max(closed, heightForWidth(area.width())));
    }
    setGeometry(area);
}

} // namespace calotype
