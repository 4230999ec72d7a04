#include "pipeline/operators/film/parameters.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

namespace calotype::film {
namespace {

struct StoredChoice {
    QString id{};
    QString digest{};
};

// Empty if `text` was recorded for a different choice.
StoredChoice readChoice(const QString &text, const QString &choice)
{
    if (text.section('=', 0, 0) != choice)
        return {};
    const QString rest = text.section('=', 1);
    return {rest.section('@', 0, 0), rest.section('@', 1)};
}

QString writeChoice(const QString &choice, const StockPointer &stock)
{
    return choice + '=' + (stock ? stock->id + '@' + stock->digest : QString("none"));
}

// What `auto` stands for depends on the film.
QString paperChoice(const FilmParameters &settings)
{
    return settings.paper == "auto" ? "auto/" + settings.stock : settings.paper;
}

StockPointer paperFor(const FilmParameters &settings, const Stock &film, const StoredChoice &record)
{
    QString id = record.id;
    if (id.isEmpty())
        id = settings.paper == "auto" ? usualPaper(film) : settings.paper;
    return id == "none" ? nullptr : findPaper(id);
}

} // namespace

Materials::Materials(const FilmParameters &settings)
{
    const auto compare = [this](const StockPointer &stock, const StoredChoice &record) {
        if (stock && !record.id.isEmpty() && record.digest != stock->digest)
            problems +=
                Text::tr("the data of '%1' has changed since this edit was made; choose it again to accept that")
                    .arg(stock->id);
    };
    try {
        const StoredChoice paperRecord = readChoice(settings.paperData, paperChoice(settings));
        const StockPointer found = findFilm(settings.stock);
        paper = paperFor(settings, *found, paperRecord);
        film = found;
        compare(film, readChoice(settings.stockData, settings.stock));
        compare(paper, paperRecord);
    } catch (const Error &error) {
        problems += error.message();
    }
}

Hash Materials::hash() const
{
    return hashOf(film ? film->digest : QString(), paper ? paper->digest : QString(), problems.join('\n'));
}

void recordStocks(FilmParameters &settings, const QString &key)
{
    const bool filmChosen = key == "stock" || readChoice(settings.stockData, settings.stock).id.isEmpty();
    const bool paperChosen = key == "paper" || (filmChosen && settings.paper == "auto") ||
                             readChoice(settings.paperData, paperChoice(settings)).id.isEmpty();
    if (!filmChosen && !paperChosen)
        return;
    try {
        const StockPointer film = findFilm(settings.stock);
        if (filmChosen)
            settings.stockData = writeChoice(settings.stock, film);
        if (paperChosen) {
            const StockPointer paper = paperFor(settings, *film, {});
            settings.paperData = writeChoice(paperChoice(settings), paper);
            settings.printed = paper != nullptr;
        }
    } catch (const Error &) {
        return; // The old record stays, and rendering reports what is missing.
    }
}

} // namespace calotype::film
