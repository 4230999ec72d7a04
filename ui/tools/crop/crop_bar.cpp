#include "ui/tools/crop/crop_bar.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/tools/crop/crop_control.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/control.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolTip>

namespace calotype {

CropBar::CropBar(const PanelContext &context)
    : m_context(context), m_upright(context.document, context.engine), m_tool(context.document, m_upright)
{
    setObjectName("cropBar");
    auto *ratio = new RatioPicker(context.document);
    ratio->setFixedWidth(9 * fontMetrics().height());
    auto *done = new QPushButton(tr("Done"));
    done->setObjectName("done");
    done->setToolTip(tr("End cropping (Enter)"));
    connect(done, &QAbstractButton::clicked, this, [this] { setCropping(false); });

    auto *upper = new QHBoxLayout;
    upper->addWidget(ratio);
    upper->addSpacing(6);
    upper->addWidget(makeSlider("angle", tr("Angle")), 1);
    upper->addWidget(makeSlider("vertical", tr("Vertical")), 1);
    upper->addWidget(makeSlider("horizontal", tr("Horizontal")), 1);
    upper->addSpacing(6);
    using enum Command;
    for (const Command command : {Straighten, TurnLeft, TurnRight, FlipHorizontally, FlipVertically})
        upper->addWidget(actionButton(context.actions[command]));

    QBoxLayout *lower = makeUpright();
    lower->addWidget(makeGuides());
    lower->addSpacing(12);
    lower->addWidget(makeSize());
    lower->addSpacing(12);
    lower->addWidget(done);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 10, 3);
    column->setSpacing(2);
    column->addLayout(upper);
    column->addLayout(lower);

    connectCommands();
    hide();
}

// The panel's labels would not fit.
QWidget *CropBar::makeSlider(const QString &key, const QString &label)
{
    Document &document = m_context.document;
    Parameter &parameter = m_sliders.emplace_back(*findOperatorType(CropEdits::instance().id)->parameter(key));
    const QString fullLabel = std::exchange(parameter.label, label);
    Control *slider = Control::create(parameter);
    slider->setAccessibleName(fullLabel);
    connect(slider, &Control::edited, &document, [&document, key](const Value &value, Gesture gesture) {
        document.setValue(CropEdits::instance(), key, value, gesture);
    });
    const auto refresh = [&document, &parameter, slider] {
        if (document.isOpen())
            slider->present({document.settings(CropEdits::instance()).values.at(parameter.key), parameter.fallback});
    };
    connect(&document, &Document::changed, slider, refresh);
    refresh();
    return slider;
}

QBoxLayout *CropBar::makeUpright()
{
    auto *row = new QHBoxLayout;
    //: The tool that straightens a picture by its lines
    row->addWidget(new PlainLabel(tr("Upright"), "quiet"));
    row->addSpacing(6);
    const auto add = [&](const QString &name, const QString &text, const QString &tooltip) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("role", "panel");
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(plainTip(tooltip));
        row->addWidget(button);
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
    connect(&m_tool, &CanvasTool::changed, drawing,
            [this, drawing] { drawing->setChecked(m_tool.mode() == CropTool::Mode::Upright); });

    auto *status = new PlainLabel({}, "quiet");
    status->setObjectName("status");
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addSpacing(6);
    row->addWidget(status, 1);
    connect(&m_upright, &UprightTool::statusChanged, status, [status](const QString &text) {
        status->setText(text);
        status->setToolTip(plainTip(text));
        if (status->isVisible() && status->fontMetrics().horizontalAdvance(text) > status->width())
            QToolTip::showText(status->mapToGlobal(QPoint(0, -3 * status->height())), plainTip(text));
    });
    return row;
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
        m_tool.setMode(on ? CropTool::Mode::Straighten : CropTool::Mode::Crop);
    });
    connect(&m_tool, &CanvasTool::changed, this,
            [this, straightening] { straightening->setChecked(m_tool.mode() == CropTool::Mode::Straighten); });
    connect(&m_context.canvas, &Canvas::toolChanged, this, [this, cropping](const CanvasTool *tool) {
        cropping->setChecked(tool == &m_tool);
        setVisible(tool == &m_tool);
        m_tool.setMode(CropTool::Mode::Crop);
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
