#include "ui/tools/crop/crop_bar.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/tools/crop/crop_control.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QHBoxLayout>

namespace calotype {

CropBar::CropBar(const PanelContext &context) : m_context(context), m_tool(context.document)
{
    setObjectName("cropBar");
    auto *ratio = new RatioPicker(context.document);
    ratio->setFixedWidth(9 * fontMetrics().height());
    auto *done = new QPushButton(tr("Done"));
    done->setObjectName("done");
    done->setToolTip(tr("End cropping (Enter)"));
    connect(done, &QAbstractButton::clicked, this, [this] { setCropping(false); });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 10, 3);
    row->setSpacing(2);
    row->addWidget(ratio);
    row->addSpacing(12);
    row->addWidget(makeGuides());
    row->addSpacing(12);
    using enum Command;
    for (const Command command : {Straighten, TurnLeft, TurnRight, FlipHorizontally, FlipVertically})
        row->addWidget(actionButton(context.actions[command]));
    row->addStretch();
    row->addWidget(makeSize());
    row->addSpacing(12);
    row->addWidget(done);

    connectCommands();
    hide();
}

QWidget *CropBar::makeSize()
{
    auto *size = new PlainLabel({}, "quiet");
    size->setObjectName("size");
    size->setToolTip(tr("The size of the crop, in pixels"));
    const auto refresh = [this, size] {
        if (!m_context.document.isOpen())
            return;
        const QSize pixels = CropEdits(m_context.document).framing().rect().size().toSize();
        size->setText(tr("%1 × %2").arg(pixels.width()).arg(pixels.height()));
    };
    connect(&m_context.document, &Document::changed, size, refresh);
    refresh();
    return size;
}

QWidget *CropBar::makeGuides()
{
    // In the order of CropTool::Guides.
    auto *guides = new OptionBox([] {
        return std::vector<Option>{
            {"thirds", tr("Thirds")}, {"grid", tr("Grid")}, {"golden", tr("Golden")}, {"none", tr("No guides")}};
    });
    guides->setObjectName("guides");
    guides->setAccessibleName(tr("Guides"));
    guides->setToolTip(tr("Guides"));
    guides->setMinimumContentsLength(8);
    guides->setValue("thirds");
    connect(guides, &OptionBox::chosen, this,
            [this, guides] { m_tool.setGuides(CropTool::Guides(guides->currentIndex())); });
    return guides;
}

void CropBar::connectCommands()
{
    const Actions &actions = m_context.actions;
    QAction *cropping = actions[Command::Crop];
    QAction *straightening = actions[Command::Straighten];
    cropping->setCheckable(true);
    straightening->setCheckable(true);
    connect(cropping, &QAction::triggered, this, &CropBar::setCropping);
    connect(straightening, &QAction::triggered, this, [this](bool on) {
        if (isHidden())
            setCropping(true);
        m_tool.setStraightening(on);
    });
    connect(&m_tool, &CanvasTool::changed, this,
            [this, straightening] { straightening->setChecked(m_tool.isStraightening()); });
    connect(&m_context.canvas, &Canvas::toolChanged, this, [this, cropping](const CanvasTool *tool) {
        cropping->setChecked(tool == &m_tool);
        setVisible(tool == &m_tool);
        m_tool.setStraightening(false);
    });
}

void CropBar::setCropping(bool cropping)
{
    Document &document = m_context.document;
    // Switches an existing crop back on. With no crop yet, no history step is added.
    const Instance instance = CropEdits::instance();
    if (cropping && document.settings(instance) != document.defaults(instance))
        document.setEnabled(instance, true);
    m_context.canvas.setTool(cropping ? &m_tool : nullptr);
    m_context.canvas.setFocus();
    m_context.canvas.fit();
}

} // namespace calotype
