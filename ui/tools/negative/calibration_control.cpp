#include "ui/tools/negative/calibration_control.h"

#include "pipeline/core/error.h"
#include "pipeline/engine/plan.h"
#include "pipeline/library/document.h"
#include "pipeline/operators/negative/negative.h"
#include "pipeline/operators/negative/reading.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QGridLayout>

namespace calotype {
namespace {

GreyTool::Values baseIn(const Plan &plan, const Edit &, const QRect &part)
{
    return {{"calibration", negative::calibrationFrom(plan.source(), part)}};
}

} // namespace

BaseTool::BaseTool(Document &document) : GreyTool(document, {"negative"}, baseIn) {}

Edit BaseTool::shown(const Edit &edit) const
{
    Edit scan = edit.filtered([](const Settings &each) { return runsBefore(each.instance, {"negative"}); });
    scan.copyFrom(edit, {"display"});
    return scan;
}

CalibrationControl::CalibrationControl(const PanelContext &context)
    : m_document(context.document), m_status(paragraph({}, "quiet")), m_tool(context.document)
{
    setObjectName("calibration");
    QPushButton *pick = panelButton("picker", tr("Pick base"));
    pick->setObjectName("pickBase");
    pick->setCheckable(true);
    pick->setToolTip(plainTip(tr("Click or drag over unexposed film: the rim, a gap between frames, or the leader")));
    QPushButton *calibrate = panelButton("auto", tr("Calibrate"));
    calibrate->setObjectName("calibrate");
    calibrate->setToolTip(
        plainTip(tr("Measures this frame for the whole roll: then copy and paste its settings. A picked base stays")));
    m_status->setObjectName("origin");

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    grid->setSpacing(4);
    grid->addWidget(pick, 0, 0);
    grid->addWidget(calibrate, 0, 1);
    grid->addWidget(m_status, 1, 0, 1, 2);

    Canvas *canvas = &context.canvas;
    connect(pick, &QAbstractButton::clicked, this,
            [this, canvas](bool on) { canvas->setTool(on ? &m_tool : nullptr); });
    connect(canvas, &Canvas::toolChanged, this, [this, pick](const CanvasTool *tool) {
        m_tool.clear();
        m_status->setText(tool == &m_tool ? tr("Click or drag over unexposed film") : origin());
        pick->setChecked(tool == &m_tool);
    });
    connect(&m_tool, &GreyTool::picked, this,
            [this](const QString &failure) { m_status->setText(failure.isEmpty() ? origin() : failure); });
    connect(calibrate, &QAbstractButton::clicked, this, [this] {
        emit edited(negative::ownCalibration(m_document.settings({"negative"}), *m_document.source()), Gesture::Begins);
    });
}

void CalibrationControl::present(const State &)
{
    m_status->setText(origin());
}

QString CalibrationControl::origin() const
{
    if (!m_document.isOpen() || !m_document.edit().isActive({"negative"}))
        return {};
    const Settings settings = m_document.settings({"negative"});
    const QString text = toText(settings.values.at("calibration"));
    std::optional<negative::Reading> given;
    failureOf([&] { given = negative::Reading::fromJson(text); });
    const bool isOwn = !given || text == negative::ownCalibration(settings, *m_document.source());
    if (given && given->isPicked)
        return isOwn || !given->tones ? tr("The base was picked") : tr("Calibrated on another frame");
    return isOwn ? tr("The base was found on this frame") : tr("Calibrated on another frame");
}

} // namespace calotype
