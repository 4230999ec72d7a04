#include "ui/tools/film/film_picker.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/film/catalogue.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/tools/film/tile_grid.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>
#include <QMenu>

namespace calotype {
namespace {

using namespace std::chrono_literals;

std::vector<TileGrid::Group> grouped(const std::vector<film::StockPointer> &films)
{
    std::vector<TileGrid::Group> groups{{FilmPicker::tr("Colour negative")},
                                        {FilmPicker::tr("Cine")},
                                        {FilmPicker::tr("Slide")},
                                        {FilmPicker::tr("Black and white")}};
    for (const film::StockPointer &stock : films) {
        const int group = stock->monochrome ? 3 : stock->kind == film::StockKind::Slide ? 2 : stock->cine ? 1 : 0;
        groups[group].tiles.push_back({stock->id, stock->name,
                                       stock->description.isEmpty()
                                           ? stock->name
                                           : FilmPicker::tr("%1: %2").arg(stock->name, stock->description)});
    }
    return groups;
}

} // namespace

FilmPicker::FilmPicker(const PanelContext &context, const Instance &instance, const Parameter &parameter)
    : m_document(context.document), m_instance(instance), m_key(parameter.key), m_grid(new TileGrid),
      m_refusals(new PlainLabel({}, "quiet")), m_variations(context.engine, this)
{
    setObjectName(parameter.key);
    m_grid->setAccessibleName(parameter.label);
    m_refusals->setObjectName("refusals");

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Slider::inset / 2, 0, Slider::inset / 2, 4);
    column->setSpacing(0);
    column->addWidget(m_grid);

    QPushButton *import = panelButton("open", tr("Import film profiles"));
    import->setObjectName("import");
    import->setMenu(new QMenu(import));
    import->menu()->addActions({context.actions[Command::ImportFilms], context.actions[Command::ImportFilmFolder]});
    auto *below = new QVBoxLayout;
    below->setContentsMargins(Slider::inset / 2, 4, Slider::inset / 2, 0);
    below->setSpacing(4);
    below->addWidget(m_refusals);
    below->addWidget(import);
    column->addLayout(below);

    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &FilmPicker::render);
    connect(m_grid, &TileGrid::chosen, this, [this](const QString &id, Gesture gesture) { emit edited(id, gesture); });
    connect(m_grid, &TileGrid::painted, this, &FilmPicker::followView);
    connect(&m_document, &Document::changed, this, &FilmPicker::outdate);
    connect(&m_document, &Document::filesChanged, this, &FilmPicker::listFilms);
    connect(&m_document, &Document::photoChanged, this, [this] {
        m_variations.close();
        m_thumbnails.clear();
        m_grid->clearPictures();
        forgetOldFilms();
    });
    connect(&m_variations, &Variations::ready, this,
            [this, &canvas = context.canvas](const QString &id, const Frame &frame) {
                if (!m_document.isOpen() || frame.source != m_document.source()->id)
                    return;
                m_thumbnails[id] = imageOf(frame);
                m_grid->setPicture(id, canvas.converted(m_thumbnails[id]));
            });
    connect(&context.canvas, &Canvas::screenChanged, this, [this, &canvas = context.canvas] {
        for (const auto &[id, thumbnail] : m_thumbnails)
            m_grid->setPicture(id, canvas.converted(thumbnail));
    });
    listFilms();
}

void FilmPicker::present(const State &state)
{
    keepListed(toText(state.value));
    m_grid->mark(state.isActive ? toText(state.value) : QString());
}

void FilmPicker::listFilms()
{
    const film::Catalogue stocks = film::catalogue();
    m_grid->setGroups(grouped(stocks.offeredFilms(m_oldFilms)));
    m_refusals->setText(tr("Profiles that cannot be read: %1").arg(stocks.problems.size()));
    m_refusals->setToolTip(plainTip(stocks.problems.join('\n')));
    m_refusals->setVisible(!stocks.problems.isEmpty());
    outdate();
}

// It stays after another is chosen, so that the two can be compared and no tile moves under the pointer.
void FilmPicker::keepListed(const QString &id)
{
    if (m_grid->tile(id) || m_oldFilms.contains(id))
        return;
    m_oldFilms += id;
    listFilms();
}

void FilmPicker::forgetOldFilms()
{
    if (std::exchange(m_oldFilms, {}).isEmpty())
        return;
    listFilms();
    if (m_document.isOpen())
        keepListed(toText(m_document.settings(m_instance).values.at(m_key)));
}

void FilmPicker::outdate()
{
    if (!std::exchange(m_asked, {}).first.isEmpty())
        m_variations.rest();
    m_rest.start(300ms);
}

// A paint event is the only reliable sign that the grid was unfolded, resized or scrolled into view.
void FilmPicker::followView()
{
    if (!m_rest.isActive())
        m_rest.start(50ms);
}

void FilmPicker::render()
{
    const std::pair wanted{m_grid->visibleKeys(), m_grid->pictureSize()};
    if (!m_document.isOpen() || wanted.first.isEmpty() || wanted == m_asked)
        return;
    m_asked = wanted;
    m_variations.show({m_document.source(), m_document.edit(), m_instance, m_key, wanted.first, wanted.second});
}

void FilmPicker::hideEvent(QHideEvent *)
{
    outdate();
}

} // namespace calotype
