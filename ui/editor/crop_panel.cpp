#include "ui/editor/crop_panel.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/editor/operator_panel.h"
#include "ui/tools/parameter_form.h"
#include "ui/tools/setting_rows.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/column_area.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QAction>
#include <QBoxLayout>

namespace calotype {

CropPanel::CropPanel(const PanelContext &context)
    : ModePanel(context, tr("Crop")), m_upright(context.document, context.engine), m_tool(context.document, m_upright)
{
    setObjectName("cropPanel");
    auto *panel = new OperatorPanel(context, CropEdits::instance());
    panel->setHeader(OperatorPanel::Header::Fixed);
    panel->form().insertBefore("angle", makeGuides());
    panel->form().insertBefore("vertical", makeTurns());
    panel->form().insertBefore("vertical", makeUpright());
    area().column().addWidget(panel);
    footer().addWidget(makeSize());

    connectCommands();
    connect(&context.document, &Document::changed, panel, &OperatorPanel::refresh);
}

QWidget *CropPanel::makeTurns()
{
    auto *box = new QWidget;
    auto *row = new QHBoxLayout(box);
    row->setContentsMargins(2, 2, 2, 0);
    row->setSpacing(2);
    using enum Command;
    QToolButton *straighten = actionButton(context().actions[Straighten]);
    straighten->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(straighten);
    row->addStretch();
    for (const Command command : {TurnLeft, TurnRight, FlipHorizontally, FlipVertically})
        row->addWidget(actionButton(context().actions[command]));
    return box;
}

QWidget *CropPanel::makeUpright()
{
    auto *box = new QWidget;
    auto *column = new QVBoxLayout(box);
    column->setContentsMargins(Slider::inset, 10, Slider::inset, 4);
    column->setSpacing(4);
    //: The tool that straightens a picture by its lines
    column->addWidget(new PlainLabel(tr("Upright"), "heading"));
    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    column->addLayout(row);
    const auto add = [&](const QString &name, const QString &text, const QString &tooltip) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("role", "panel");
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(plainTip(tooltip));
        addToButtonRow(*row, button);
        return button;
    };
    const auto finds = [this](const QPushButton *button, crop::UprightMode mode) {
        connect(button, &QAbstractButton::clicked, this, [this, mode] {
            m_tool.setMode(CropTool::Mode::Crop);
            m_upright.findLines(mode);
        });
    };
    using enum crop::UprightMode;
    //: To make the horizon level
    finds(add("uprightLevel", tr("Level"), tr("Turns the picture until its own lines are level")), Level);
    finds(add("uprightVertical", tr("Vertical"), tr("Also makes its verticals parallel")), Vertical);
    finds(add("uprightFull", tr("Full"), tr("Also makes a wall face the camera")), Full);
    QPushButton *drawing = add("uprightLines", tr("Draw lines"),
                               tr("Draw along up to two things that should be vertical, and two that should be level"));
    drawing->setCheckable(true);
    connect(drawing, &QAbstractButton::clicked, this,
            [this](bool on) { m_tool.setMode(on ? CropTool::Mode::Upright : CropTool::Mode::Crop); });
    QLabel *hint = paragraph({}, "quiet");
    hint->setObjectName("hint");
    column->addWidget(hint);
    hint->hide();
    connect(&m_tool, &CanvasTool::changed, drawing, [this, drawing, hint] {
        const bool isDrawing = m_tool.mode() == CropTool::Mode::Upright;
        drawing->setChecked(isDrawing);
        hint->setVisible(isDrawing);
        if (isDrawing)
            hint->setText(m_upright.hint());
    });

    QLabel *status = paragraph({}, "quiet");
    status->setObjectName("status");
    column->addWidget(status);
    status->hide();
    connect(&m_upright, &UprightTool::statusChanged, status, [status](const QString &text) {
        status->setText(text);
        status->setVisible(!text.isEmpty());
    });
    return box;
}

QWidget *CropPanel::makeSize()
{
    auto *size = new PlainLabel({}, "quiet");
    size->setObjectName("size");
    size->setToolTip(tr("The size of the crop, in pixels"));
    const auto refresh = [this, size] {
        if (!context().document.isOpen())
            return;
        const QSize pixels = CropEdits(context().document).framing().rect().size().toSize();
        size->setText(tr("%1 × %2").arg(pixels.width()).arg(pixels.height()));
    };
    connect(&context().document, &Document::changed, size, refresh);
    refresh();
    return size;
}

QWidget *CropPanel::makeGuides()
{
    // In the order of CropTool::Guides.
    const std::vector<Option> kinds{
        {"thirds", tr("Thirds")}, {"grid", tr("Grid")}, {"golden", tr("Golden")}, {"none", tr("No guides")}};
    auto *row = new SettingRows;
    row->add(
        {.key = "guides",
         .label = tr("Guides"),
         .options = [kinds] { return std::vector(kinds); },
         .kind = Parameter::Kind::Choice,
         .fallback = kinds.front().key},
        [this, kinds] { return Value(kinds[int(m_tool.guides())].key); },
        [this, kinds](const Value &key, Gesture) {
            m_tool.setGuides(CropTool::Guides(parseChoice(toText(key), kinds)));
        });
    row->refresh();
    return row;
}

void CropPanel::connectCommands()
{
    const Actions &actions = context().actions;
    QAction *cropping = actions[Command::Crop];
    QAction *straightening = actions[Command::Straighten];
    cropping->setCheckable(true);
    straightening->setCheckable(true);
    connect(cropping, &QAction::triggered, this, &CropPanel::setCropping);
    connect(straightening, &QAction::triggered, this, [this, cropping](bool on) {
        if (!cropping->isChecked())
            setCropping(true);
        m_tool.setMode(on ? CropTool::Mode::Straighten : CropTool::Mode::Crop);
    });
    connect(&m_tool, &CanvasTool::changed, this,
            [this, straightening] { straightening->setChecked(m_tool.mode() == CropTool::Mode::Straighten); });
    connect(&context().canvas, &Canvas::toolChanged, this, [this, cropping](const CanvasTool *tool) {
        cropping->setChecked(tool == &m_tool);
        m_tool.setMode(CropTool::Mode::Crop);
    });
}

void CropPanel::setCropping(bool cropping)
{
    Document &document = context().document;
    // Switches an existing crop back on. With no crop yet, no history step is added.
    const Instance instance = CropEdits::instance();
    if (cropping && document.settings(instance) != document.defaults(instance))
        document.setEnabled(instance, true);
    context().canvas.setTool(cropping ? &m_tool : nullptr);
    context().canvas.setFocus();
    context().canvas.fit();
}

} // namespace calotype
