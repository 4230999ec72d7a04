#include "ui/context/notice_bar.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QTimer>

namespace calotype {

NoticeBar::NoticeBar()
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (int topic = 0; topic <= int(Topic::Sidecar); ++topic)
        addLine(Topic(topic));
}

void NoticeBar::addLine(Topic topic)
{
    QLabel *label = paragraph();
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumSize(1, 24); // A long path must not widen the window.

    auto *line = new QFrame;
    line->setObjectName("notice");
    auto *row = new QHBoxLayout(line);
    row->setContentsMargins(14, 4, 8, 4);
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
    layout()->addWidget(line);
    line->hide();
    m_lines[topic] = label;
}

QPushButton *NoticeBar::addButton(Topic topic, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    auto *row = static_cast<QHBoxLayout *>(m_lines.at(topic)->parentWidget()->layout());
    row->insertWidget(row->count() - (topic < Topic::Rendering ? 1 : 0), button);
    return button;
}

void NoticeBar::post(Topic topic, const QString &text)
{
    QLabel *label = m_lines.at(topic);
    if (label->text() == text)
        return;
    keepHeightDuringDrag();
    label->setText(text);
    label->parentWidget()->setVisible(!text.isEmpty());
    if (!text.isEmpty()) {
        QAccessibleEvent alert(label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

// Or the photo would move under a brush, and a slider under the pointer.
void NoticeBar::keepHeightDuringDrag()
{
    using namespace std::chrono_literals;
    const bool isDragging = QGuiApplication::mouseButtons() != Qt::NoButton;
    setMinimumHeight(isDragging ? height() : 0);
    setMaximumHeight(isDragging ? height() : QWIDGETSIZE_MAX);
    if (isDragging)
        QTimer::singleShot(100ms, this, &NoticeBar::keepHeightDuringDrag);
}

QString NoticeBar::text(Topic topic) const
{
    return m_lines.at(topic)->text();
}

} // namespace calotype
