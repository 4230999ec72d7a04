#include "ui/window/about_dialog.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QCoreApplication>
#include <QLabel>
#include <QVBoxLayout>

namespace calotype {

AboutDialog::AboutDialog(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("About Calotype"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(28, 24, 28, 16);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(new IconLabel("calotype", 72), 0, Qt::AlignCenter);
    for (QLabel *label :
         {paragraph("Calotype " + QCoreApplication::applicationVersion(), "title"),
          paragraph(tr("A non-destructive raw photo editor. What you see is what you export.")),
          paragraph(tr("Free software under the GNU General Public License, version 3 or later. It comes with no "
                       "warranty."),
                    "quiet"),
          paragraph(tr("Made with Qt %1, OpenCL, LibRaw, Little CMS, Exiv2 and Lensfun.")
                        .arg(QString::fromLatin1(qVersion())),
                    "quiet")}) {
        label->setAlignment(Qt::AlignCenter);
        label->setFixedWidth(24 * fontMetrics().height());
        column->addWidget(label);
    }
    column->addSpacing(6);
    column->addWidget(closeButtonFor(*this));
}

} // namespace calotype
