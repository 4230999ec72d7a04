#include "ui/browser/side_pane.h"

#include "pipeline/library/photo_loader.h"
#include "pipeline/library/shoot.h"
#include "pipeline/library/shoot_previews.h"
#include "ui/browser/bitmap_image.h"
#include "ui/browser/shooting_text.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/wiring.h"
#include "ui/context/app_context.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QBoxLayout>
#include <QStyle>

namespace calotype {

SidePane::SidePane(const AppContext &app, const Shoot &shoot, const ShootPreviews &previews, const PhotoOpener &opener)
    : m_app(app), m_shoot(shoot), m_previews(previews), m_opener(opener), m_liveView(app.engine, m_document),
      m_canvas(new Canvas), m_caption(new PlainLabel), m_exposure(new PlainLabel({}, "quiet")),
      m_drop(iconButton("close", tr("Drop from the comparison (Backspace)")))
{
    m_drop->setObjectName("drop");
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_caption, 1);
    foot->addWidget(m_exposure);
    foot->addWidget(m_drop);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_canvas, 1);
    column->addLayout(foot);

    wire(*m_canvas, m_liveView, app.screen);
    connect(m_drop, &QToolButton::clicked, this, &SidePane::dropped);
    connect(m_canvas, &Canvas::viewChanged, this, [this] {
        if (const QSize picture = m_canvas->viewport().picture(); m_shape.isEmpty() && picture != QSize(1, 1)) {
            m_shape = picture;
            emit shapeKnown();
        }
    });
    connect(&m_liveView, &LiveView::busyChanged, this, &SidePane::busyChanged);
    connect(&shoot, &Shoot::changed, this, &SidePane::describe);
    connect(&previews, &ShootPreviews::improved, this, &SidePane::showPlaceholder);
    connect(&opener, &PhotoOpener::finished, this, [this](const QString &path) {
        if (path == m_photo.path)
            load();
    });
    followSidecars(m_document, app.sidecars);
}

// It refers to our members, and would otherwise outlive them.
SidePane::~SidePane()
{
    delete m_canvas;
}

void SidePane::setPhoto(const Photo &photo)
{
    if (std::exchange(m_photo, photo) == photo)
        return;
    if (photo == m_document.photo())
        m_canvas->showPlaceholder({});
    showPlaceholder();
    describe();
    load();
}

void SidePane::setActive(bool isActive)
{
    if (property("active") == isActive)
        return;
    setProperty("active", isActive);
    style()->polish(this);
    update();
}

void SidePane::setDroppable(bool isDroppable)
{
    m_drop->setVisible(isDroppable);
    layout()->itemAt(1)->layout()->setContentsMargins(isDroppable ? QMargins(12, 1, 4, 1) : QMargins(16, 5, 16, 5));
}

bool SidePane::isBusy() const
{
    return m_liveView.isBusy() || (m_photo != m_document.photo() && m_opener.failureFor(m_photo.path).isEmpty());
}

void SidePane::showPlaceholder()
{
    if (m_photo != m_document.photo())
        m_canvas->showPlaceholder(placeholderImage(m_previews.placeholderFor(m_photo)));
}

void SidePane::load()
{
    emit busyChanged();
    const SourcePointer source = m_opener.sourceOf(m_photo.path);
    if (!source || (m_photo == m_document.photo() && source == m_document.source()))
        return;
    m_app.sidecars.load(m_photo, [self = QPointer(this), photo = m_photo, source](const Record &record) {
        if (self && self->m_photo == photo)
            self->m_document.open(source, historyFor(record, *source), photo.copy);
    });
}

void SidePane::describe()
{
    if (const PhotoInfo *info = m_shoot.all().find(m_photo)) {
        // A pane that has been dropped lives a little longer, and the filter may hide its photo by then.
        const int row = m_shoot.rowOf(m_photo);
        m_caption->setText((row < 0 ? *info : m_shoot.shown().at(row)).description().join(", "));
        m_exposure->setText(exposureText(info->shooting));
    }
}

} // namespace calotype
