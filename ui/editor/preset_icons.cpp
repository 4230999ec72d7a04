#include "ui/editor/preset_icons.h"

#include "pipeline/library/document.h"
#include "ui/context/screen_colour.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QListWidget>
#include <QScrollBar>

namespace calotype {
namespace {

using namespace std::chrono_literals;

constexpr auto afterEdit = 1s;
constexpr auto afterScroll = 150ms;

} // namespace

PresetIcons::PresetIcons(const AppContext &app, QListWidget &list)
    : QObject(&list), m_app(app), m_list(list), m_thumbnails(app.engine)
{
    const int height = 7 * list.fontMetrics().height() / 4;
    list.setIconSize({3 * height / 2, height});
    list.viewport()->installEventFilter(this);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &PresetIcons::render);
    connect(&m_thumbnails, &PresetThumbnails::ready, this, &PresetIcons::show);
    connect(&app.document, &Document::photoChanged, this, &PresetIcons::clear);
    connect(&app.document, &Document::changed, this, [this] { schedule(afterEdit); });
    connect(list.verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { schedule(afterScroll); });
}

void PresetIcons::setRecipes(PresetThumbnails::Recipes recipes)
{
    m_recipes = std::move(recipes);
    clear();
    schedule(afterScroll);
}

bool PresetIcons::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        schedule(afterEdit);
    return false;
}

void PresetIcons::clear()
{
    QPixmap blank(m_list.iconSize());
    blank.fill(theme::raised);
    for (const auto &[row, recipe] : m_recipes)
        m_list.item(row)->setIcon(blank);
}

void PresetIcons::schedule(std::chrono::milliseconds delay)
{
    m_thumbnails.stop();
    m_rest.start(delay);
}

void PresetIcons::render()
{
    const Document &document = m_app.document;
    if (!document.isOpen() || !m_list.isVisible())
        return;
    PresetThumbnails::Recipes inSight = m_recipes;
    std::erase_if(inSight, [this](const auto &each) {
        return !m_list.visualItemRect(m_list.item(each.first)).intersects(m_list.viewport()->rect());
    });
    // Enough for an upright photo to fill the icon's width.
    const int edge = qRound(2 * m_list.iconSize().width() * m_list.devicePixelRatioF());
    m_thumbnails.render(document.source(), document.history(), inSight, edge);
}

void PresetIcons::show(int row, const Bitmap &picture)
{
    const QSize size = m_list.iconSize() * m_list.devicePixelRatioF();
    const QImage whole = QImage(picture.row<const uchar>(0), picture.size().width(), picture.size().height(),
                                qsizetype(picture.rowBytes()), QImage::Format_RGBA8888)
                             .scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QRect middle({}, size);
    middle.moveCenter(whole.rect().center());
    QPixmap icon = QPixmap::fromImage(m_app.screen.shown(whole.copy(middle)));
    icon.setDevicePixelRatio(m_list.devicePixelRatioF());
    m_list.item(row)->setIcon(icon);
}

} // namespace calotype
