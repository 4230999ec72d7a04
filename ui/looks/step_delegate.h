#pragma once

#include <QStyledItemDelegate>

namespace calotype {

// Paints the rows of the history, which read "Tool: Parameter value".
class StepDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    // The value matters most, so the tool's name gives way first, and then the start of the rest.
    static QString shortened(const QString &step, const QFontMetrics &metrics, int width);

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

} // namespace calotype
