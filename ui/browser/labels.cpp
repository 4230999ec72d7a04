#include "ui/browser/labels.h"

#include <QPainter>
#include <QToolButton>

namespace calotype {

QColor colourOf(ColourLabel label)
{
    constexpr std::array<QRgb, 6> colours{0x787878, 0xd65c54, 0xdcc050, 0x68b468, 0x5c90d8, 0xa878d0};
    return QColor::fromRgb(colours.at(std::size_t(label)));
}

QToolButton *labelButton(ColourLabel label, const QString &name)
{
    QIcon icon;
    for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
        QPixmap dot(64, 64);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colourOf(label), 6));
        painter.setBrush(state == QIcon::On ? QBrush(colourOf(label)) : QBrush());
        painter.drawEllipse(QRect(13, 13, 38, 38));
        painter.end();
        icon.addPixmap(dot, QIcon::Normal, state);
    }
    auto *button = new QToolButton;
    button->setObjectName(QString("label%1").arg(int(label)));
    button->setIcon(icon);
    button->setCheckable(true);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace calotype
