#include "pipeline/operators/film/materials.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

namespace calotype::film {
namespace {

struct Record {
    QString id{};
    QString digest{};
};

// Empty if the record is of some other choice.
Record readRecord(const QString &text, const QString &choice)
{
    if (text.section('=', 0, 0) != choice)
        return {};
    const QString rest = text.section('=', 1);
    return {rest.section('@', 0, 0), rest.section('@', 1)};
}

QString writeRecord(const QString &choice, const StockPointer &stock)
{
    return choice + '=' + (stock ? stock->id + '@' + stock->digest : QString("none"));
}

// What `auto` stands for depends on the film.
QString paperChoice(const operators::Film &settings)
{
    return settings.paper == "auto" ? "auto/" + settings.stock : settings.paper;
}

StockPointer paperFor(const operators::Film &settings, const Stock &film, const Record &record)
{
    QString id = record.id;
    if (id.isEmpty())
        id = settings.paper == "auto" ? usualPaper(film) : settings.paper;
    return id == "none" ? nullptr : findPaper(id);
}

} // namespace

Materials::Materials(const operators::Film &settings)
{
    const auto compare = [this](const StockPointer &stock, const Record &record) {
        if (stock && !record.id.isEmpty() && record.digest != stock->digest)
            problems +=
                Text::tr("the data of '%1' has changed since this edit was made; choose it again to accept that")
                    .arg(stock->id);
    };
    try {
        const Record paperRecord = readRecord(settings.paperData, paperChoice(settings));
        const StockPointer found = findFilm(settings.stock);
        paper = paperFor(settings, *found, paperRecord);
        film = found;
        compare(film, readRecord(settings.stockData, settings.stock));
        compare(paper, paperRecord);
    } catch (const Error &error) {
        problems += error.message();
    }
}

Hash Materials::hash() const
{
    return hashOf(film ? film->digest : QString(), paper ? paper->digest : QString(), problems.join('\n'));
}

void recordStocks(operators::Film &settings, const QString &key)
{
    const bool filmChosen = key == "stock" || readRecord(settings.stockData, settings.stock).id.isEmpty();
    const bool paperChosen = key == "paper" || (filmChosen && settings.paper == "auto") ||
                             readRecord(settings.paperData, paperChoice(settings)).id.isEmpty();
    if (!filmChosen && !paperChosen)
        return;
    try {
        const StockPointer film = findFilm(settings.stock);
        if (filmChosen)
            settings.stockData = writeRecord(settings.stock, film);
        if (paperChosen) {
            const StockPointer paper = paperFor(settings, *film, {});
            settings.paperData = writeRecord(paperChoice(settings), paper);
            settings.printed = paper != nullptr;
        }
    } catch (const Error &) {
        return; // The old record stays, and rendering reports what is missing.
    }
}

} // namespace calotype::film
