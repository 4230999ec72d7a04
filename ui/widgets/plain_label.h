#pragma once

#include <QIcon>
#include <QLabel>

namespace calotype {

// One line that is never read as markup, and is cut short rather than widen its parent.
class PlainLabel : public QLabel {
public:
    // `role` picks one of the theme's styles, such as "quiet" or "heading".
    explicit PlainLabel(const QString &text = {}, const char *role = "", QWidget *parent = nullptr);

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;
};

// Plain text that wraps. `role` is as a PlainLabel's.
QLabel *paragraph(const QString &text = {}, const char *role = "");

// Text for a tooltip, which wraps and is not read as markup.
QString plainTip(const QString &text);

// Text for a button or a menu, in which & marks no accelerator and a tab no shortcut.
QString plainCaption(QString text);

// One of the theme's icons as a label. Unlike a pixmap in a label, it is sharp on every screen that it moves to.
class IconLabel : public QWidget {
public:
    IconLabel(const QString &icon, int side);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

} // namespace calotype
