#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QProxyStyle>

namespace calotype::theme {
namespace {

// Fusion greys a disabled icon, which leaves ours as they are.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap &pixmap, const QStyleOption *option) const override
    {
        if (mode != QIcon::Disabled)
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        QPixmap faded = pixmap;
        faded.fill(Qt::transparent);
        QPainter painter(&faded);
        painter.setOpacity(0.3);
        painter.drawPixmap(0, 0, pixmap);
        painter.end();
        return faded;
    }

    // Those of Qt's own file dialog are black.
    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        switch (which) {
        case SP_ArrowBack:
            return icon("previous");
        case SP_ArrowForward:
            return icon("next");
        case SP_FileDialogToParent:
            return icon("up");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette palette()
{
    QPalette colours(text, raised, line, well, panel, text, bright, well, panel);
    colours.setColor(QPalette::AlternateBase, surround);
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::HighlightedText, well);
    colours.setColor(QPalette::PlaceholderText, faint);
    colours.setColor(QPalette::Link, accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, faint);
    return colours;
}

QString styleSheet()
{
    // The general rules come first, so that a feature's own can override them.
    const QDir folder(":/theme");
    QStringList names{"dark.qss"};
    names += folder.entryList({"*.qss"});
    names.removeDuplicates();
    QString sheet;
    for (const QString &name : std::as_const(names))
        if (QFile file(folder.filePath(name)); file.open(QFile::ReadOnly))
            sheet += QString::fromUtf8(file.readAll());
    const std::pair<QString, QColor> colours[] = {
        {"@well", well},   {"@surround", surround}, {"@panel", panel}, {"@raised", raised}, {"@line", line},
        {"@faint", faint}, {"@muted", muted},       {"@text", text},   {"@bright", bright}, {"@accent", accent}};
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void apply()
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette());
    QApplication::setWindowIcon(icon("calotype"));
    qApp->setStyleSheet(styleSheet());
}

QFont small(QFont font)
{
    font.setPixelSize(qRound(0.85 * QFontInfo(font).pixelSize()));
    return font;
}

QIcon icon(const QString &name)
{
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace calotype::theme
