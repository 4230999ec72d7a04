#include "ui/context/token_button.h"

#include "pipeline/core/text.h"
#include "pipeline/export/name_pattern.h"
#include "ui/widgets/buttons.h"

#include <QLineEdit>
#include <QMenu>

namespace calotype {

QToolButton *tokenButton(QLineEdit *line, const QStringList &leftOut)
{
    QToolButton *button = iconButton("add", Text::tr("Add a detail of the photo to the name"));
    button->setObjectName("tokens");
    auto *menu = new QMenu(button);
    for (const Option &token : NamePattern::tokens()) {
        if (leftOut.contains(token.key))
            continue;
        const QString text = '{' + token.key + '}';
        QObject::connect(menu->addAction(token.label + '\t' + text), &QAction::triggered, line, [line, text] {
            const bool followsToken =
                !line->hasSelectedText() && line->text().left(line->cursorPosition()).endsWith('}');
            line->insert(followsToken ? '-' + text : text);
            line->setFocus();
        });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace calotype
