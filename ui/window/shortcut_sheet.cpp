#include "ui/window/shortcut_sheet.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"
#include "ui/window/shortcut_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QTextBrowser>

namespace calotype {
namespace {

constexpr int columnCount = 3;

QString rowsOf(const ShortcutGroup &group)
{
    QString html = QString("<tr><td colspan=2 class=title>%1</td></tr>").arg(group.title.toHtmlEscaped());
    for (const auto &[deed, keys] : group.rows)
        html += QString("<tr><td>%1</td><td class=keys align=right>%2</td></tr>")
                    .arg(deed.toHtmlEscaped(), keys.toHtmlEscaped());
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
