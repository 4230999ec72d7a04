#include "ui/window/shortcut_sheet.h"

#include "pipeline/core/text.h"
#include "ui/context/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QTextBrowser>

namespace calotype {
namespace {

// In the user's language.
QString named(const QList<QKeySequence> &keys)
{
    QStringList names;
    for (const QKeySequence &key : keys)
        names += key.toString(QKeySequence::NativeText);
    return names.join(" · ");
}

std::vector<ShortcutGroup> gestures()
{
    const QString arrows = Text::tr("Arrow keys");
    const QString doubleClick = Text::tr("Double-click");
    return {{Text::tr("In the grid"),
             {{Text::tr("Edit the photo"), doubleClick + " · " + named({Qt::Key_Return})},
              {Text::tr("Select several"), Text::tr("Shift+click, Ctrl+click")}}},
            {Text::tr("On the photo"),
             {{Text::tr("Zoom"), Text::tr("Wheel or pinch")},
              {Text::tr("Switch between fit and 100%"), doubleClick},
              {Text::tr("Pan"), Text::tr("Drag, or Shift+arrows")},
              {Text::tr("Leave a tool"), named({Qt::Key_Escape, Qt::Key_Return})}}},
            {Text::tr("Masks and spots"),
             {{Text::tr("Smaller, larger"), named({Qt::Key_BracketLeft, Qt::Key_BracketRight})},
              {Text::tr("Erase"), Text::tr("Shift+drag")},
              {Text::tr("Pan"), Text::tr("Ctrl+drag")},
              {Text::tr("Show the mask"), named({Qt::Key_O})},
              {Text::tr("Remove a part or a spot"), named({Qt::Key_Delete})}}},
            {Text::tr("Sliders"),
             {{Text::tr("Nudge"), arrows + " · " + Text::tr("Ctrl+wheel")},
              {Text::tr("Move finely"), Text::tr("Hold Shift")},
              {Text::tr("Type a value"), "0–9 · " + named({Qt::Key_Return})},
              {Text::tr("Reset"), doubleClick + " · " + named({Qt::Key_Delete})}}},
            {Text::tr("Curves"),
             {{Text::tr("Choose a point"), named({Qt::Key_PageUp, Qt::Key_PageDown})},
              {Text::tr("Move the point"), arrows},
              {Text::tr("Add or remove a point"), named({Qt::Key_Plus, Qt::Key_Delete})}}},
            {Text::tr("Presets"),
             {{Text::tr("Apply, or add on top"), named({Qt::Key_Return, Qt::SHIFT | Qt::Key_Return})},
              {Text::tr("Rename, delete"), named({Qt::Key_F2, Qt::Key_Delete})}}},
            {Text::tr("Anywhere"),
             {{Text::tr("Next or previous control"), named({Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab})},
              {Text::tr("Press a button"), named({Qt::Key_Space})}}}};
}

constexpr int columnCount = 3;

QString rowsOf(const ShortcutGroup &group)
{
    QString html = QString("<tr><td colspan=2 class=title>%1</td></tr>").arg(group.title.toHtmlEscaped());
    for (const auto &[name, keys] : group.rows)
        html += QString("<tr><td>%1</td><td class=keys align=right>%2</td></tr>")
                    .arg(name.toHtmlEscaped(), keys.toHtmlEscaped());
    return html;
}

// Each group goes into the column that is shortest so far.
QString sheetOf(const std::vector<ShortcutGroup> &groups)
{
    QStringList columns(columnCount);
    std::array<std::size_t, columnCount> heights{};
    for (const ShortcutGroup &group : groups) {
        const auto shortest = std::ranges::min_element(heights) - heights.begin();
        columns[shortest] += rowsOf(group);
        heights[shortest] += group.rows.size() + 2;
    }
    QString html = "<table width=100%><tr>";
    for (const QString &column : std::as_const(columns))
        html += "<td class=column width=33%><table width=100% cellspacing=0>" + column + "</table></td>";
    return html + "</tr></table>";
}

} // namespace

std::vector<ShortcutGroup> listShortcuts(const Actions &actions)
{
    std::vector<ShortcutGroup> groups;
    for (const Actions::Menu &menu : actions.menus()) {
        ShortcutGroup &group = groups.emplace_back(ShortcutGroup{QString(menu.title).remove('&'), {}});
        for (const QAction *action : menu.actions)
            if (!action->shortcut().isEmpty())
                group.rows.push_back({action->text().remove('&').remove(u'…'), named(action->shortcuts())});
    }
    std::ranges::copy(gestures(), std::back_inserter(groups));
    return groups;
}

ShortcutSheet::ShortcutSheet(const Actions &actions, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    auto *sheet = new QTextBrowser;
    sheet->setObjectName("shortcuts");
    sheet->setAccessibleName(windowTitle());
    sheet->document()->setDefaultStyleSheet(
        QString("td { padding-top: 1px } .column { padding: 0 16px } .keys { color: %1; white-space: nowrap }"
                ".title { color: %2; font-weight: bold; padding: 10px 0 3px 0 }")
            .arg(theme::accent.name(), theme::bright.name()));
    sheet->setHtml(sheetOf(listShortcuts(actions)));

    auto *foot = new QHBoxLayout;
    foot->setContentsMargins(22, 0, 0, 0);
    foot->addWidget(paragraph(tr("A field, slider or list that has the focus keeps the keys that it needs."), "quiet"),
                    1);
    foot->addWidget(closeButtonFor(*this));
    auto *column = new QVBoxLayout(this);
    column->addWidget(sheet);
    column->addLayout(foot);
    resize((QSize(88, 50) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
}

} // namespace calotype
