#include "ui/editor/rendering_chooser.h"

#include "pipeline/library/document.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/tab_strip.h"

#include <QBoxLayout>
#include <QSettings>

namespace calotype {
namespace {

constexpr auto foldKey = "tools/unfolded/rendering";

} // namespace

RenderingChooser::RenderingChooser(Document &document)
    : m_document(document), m_title(new FoldButton(tr("Rendering"), FoldButton::Level::Panel)),
      m_reset(iconButton("reset", tr("Reset %1").arg(tr("Rendering")))), m_body(new QWidget),
      m_choices(new TabStrip(tr("Rendering"), TabStrip::Look::Segments))
{
    setObjectName("rendering");
    m_title->setObjectName("title");
    m_title->setToolTip(plainTip(tr("How the light of the scene becomes the tones of the picture")));
    m_title->setChecked(QSettings().value(foldKey, true).toBool());
    m_reset->setObjectName("reset");
    for (const OperatorType *type : operatorTypesByPanel())
        if (type->stage == Stage::Display) {
            m_ids += type->id;
            const int index = m_choices->addTab(type->id == "display" ? tr("Standard") : type->label);
            m_choices->setTabToolTip(index, plainTip(type->tooltip));
        }
    m_choices->setTabToolTip(m_choices->addTab(tr("Off")),
                             plainTip(tr("Leaves the tones as they are. A JPEG has been rendered already")));

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_reset);
    auto *body = new QHBoxLayout(m_body);
    body->setContentsMargins(Slider::inset, 0, Slider::inset, 8);
    body->addWidget(m_choices);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_body);

    connect(m_choices, &QTabBar::currentChanged, this, &RenderingChooser::choose);
    connect(m_reset, &QAbstractButton::clicked, this, &RenderingChooser::reset);
    connect(m_title, &FoldButton::toggled, this, [this](bool unfolded) {
        QSettings().setValue(foldKey, unfolded);
        emit foldChanged();
    });
}

bool RenderingChooser::isUnfolded() const
{
    return m_title->isChecked();
}

void RenderingChooser::refresh()
{
    const Edit &edit = m_document.edit();
    const auto active = std::ranges::find_if(m_ids, [&](const QString &id) { return edit.isActive({id}); });
    m_choices->present(int(active - m_ids.begin()));
    m_title->setDetail(isUnfolded() ? QString() : m_choices->tabText(m_choices->currentIndex()));
    m_title->setDimmed(active == m_ids.end());
    m_body->setVisible(isUnfolded());
    m_reset->setVisible(std::ranges::any_of(m_ids, [&](const QString &id) {
        return edit.find({id}) && m_document.settings({id}) != m_document.defaults({id});
    }));
}

void RenderingChooser::choose(int index)
{
    if (index < m_ids.size()) {
        m_document.setEnabled({m_ids[index]}, true);
        return;
    }
    // Also those that the active one has set aside, or they would take its place.
    Edit without = m_document.edit();
    for (Settings settings : m_document.edit().all())
        if (offers(settings.instance.id) && std::exchange(settings.enabled, false))
            without.set(settings);
    m_document.restore(without, tr("Rendering: off"));
}

void RenderingChooser::reset()
{
    Edit usual = m_document.edit();
    for (const QString &id : std::as_const(m_ids))
        if (usual.find({id}))
            usual.set(m_document.defaults({id}));
    m_document.restore(usual, tr("Rendering: reset"));
}

} // namespace calotype
