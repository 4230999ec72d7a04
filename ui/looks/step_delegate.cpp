#include "ui/looks/step_delegate.h"

#include <QRegularExpression>
#include <QWidget>

namespace calotype {

QString StepDelegate::shortened(const QString &step, const QFontMetrics &metrics, int width)
{
    // As the translations write it.
    static const QRegularExpression colon(R"(\s*[:\x{ff1a}]\s*)", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch parting = colon.match(step);
    if (!parting.hasMatch() || metrics.horizontalAdvance(step) <= width)
        return metrics.elidedText(step, Qt::ElideRight, width);

    constexpr int fewestLetters = 3;
    const QString rest = step.mid(parting.capturedStart());
    const QString tool = metrics.elidedText(step.left(parting.capturedStart()), Qt::ElideRight,
                                            width - metrics.horizontalAdvance(rest) - 1);
    return tool.size() > fewestLetters ? tool + rest
                                       : metrics.elidedText(step.mid(parting.capturedEnd()), Qt::ElideLeft, width);
}

void StepDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const QWidget *list = option->widget;
    const int room = list->style()->subElementRect(QStyle::SE_ItemViewItemText, option, list).width();
    // Qt's styles keep this much clear at each end of the text.
    const int margin = list->style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, list) + 1;
    // A row that is only being measured has no room yet, and needs its text for its height.
    if (const QString text = shortened(option->text, option->fontMetrics, room - 2 * margin); !text.isEmpty())
        option->text = text;
}

} // namespace calotype
