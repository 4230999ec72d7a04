#include "ui/browser/side_by_side.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/side_pane.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/wiring.h"
#include "ui/context/app_context.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QScopedValueRollback>

namespace calotype {

SideBySide::SideBySide(const AppContext &app, Shoot &shoot, const ShootPreviews &previews, const PhotoOpener &opener)
    : m_shoot(shoot)
{
    setObjectName("sideBySide");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (SidePane *&pane : m_panes) {
        pane = new SidePane(app, shoot, previews, opener);
        row->addWidget(pane, 1);
        connect(pane, &SidePane::busyChanged, this, &SideBySide::busyChanged);
    }
    m_panes[0]->canvas().setAccessibleName(tr("Left photo"));
    m_panes[1]->canvas().setAccessibleName(tr("Right photo"));
    linkViews();
    connectZoom(app.actions, *this,
                [this]() -> Canvas & { return other().canvas().underMouse() ? other().canvas() : active().canvas(); });

    // The left one stays, and the arrow keys change the photo on the right.
    std::vector<Photo> pair = shoot.selected();
    if (pair.size() < 2) {
        const std::optional<Photo> second = shoot.neighbour(1) ? shoot.neighbour(1) : shoot.neighbour(-1);
        pair.push_back(second.value_or(pair.front()));
    }
    m_panes[0]->setPhoto(pair[0]);
    m_panes[1]->setPhoto(pair[1]);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (focused == &other().canvas() && focusProxy())
            m_shoot.select(other().photo());
    });
}

void SideBySide::linkViews()
{
    for (const int side : {0, 1}) {
        Canvas &leader = m_panes.at(side)->canvas();
        Canvas &follower = m_panes.at(1 - side)->canvas();
        connect(&leader, &Canvas::viewChanged, this, [this, &leader, &follower] {
            if (const QScopedValueRollback echo(m_isLinking); !std::exchange(m_isLinking, true))
                follower.setPosition(leader.position());
        });
    }
}

std::vector<Photo> SideBySide::photos() const
{
    return {active().photo(), other().photo()};
}

QSize SideBySide::pictureRoom() const
{
    return active().canvas().size() * devicePixelRatioF();
}

bool SideBySide::isBusy() const
{
    return active().isBusy() || other().isBusy();
}

void SideBySide::follow()
{
    const Photo current = m_shoot.current().value();
    if (current != active().photo() && current == other().photo())
        m_active = 1 - m_active;
    active().setPhoto(current);
    if (m_shoot.rowOf(other().photo()) < 0)
        other().setPhoto(m_shoot.neighbour(1).value_or(m_shoot.neighbour(-1).value_or(current)));
    active().setActive(true);
    other().setActive(false);
    setFocusProxy(&active().canvas());
    if (other().canvas().hasFocus())
        setFocus();
}

} // namespace calotype
