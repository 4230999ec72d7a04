#include "pipeline/export/print_settings.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/sizing.h"

#include <QLocale>

namespace calotype {
namespace {

constexpr double pointsInInch = 72;

QPageSize parsePaper(const QString &text)
{
    const std::map<QString, QPageSize::PageSizeId> named{{"a2", QPageSize::A2},       {"a3", QPageSize::A3},
                                                         {"a4", QPageSize::A4},       {"a5", QPageSize::A5},
                                                         {"a6", QPageSize::A6},       {"letter", QPageSize::Letter},
                                                         {"legal", QPageSize::Legal}, {"tabloid", QPageSize::Tabloid}};
    if (named.contains(text.toLower()))
        return QPageSize(named.at(text.toLower()));
    SizeLimit size;
    failureOf([&] { size = SizeLimit::parse(text); });
    if (!size.isOnPaper)
        refuse(Text::tr("'%1' is not a paper such as a4, letter or 10x15cm").arg(text));
    return QPageSize(QSizeF(size.shorter, size.longer) * 25.4, QPageSize::Millimeter, {}, QPageSize::ExactMatch);
}

double parseMargin(const QString &text)
{
    Length length{1};
    failureOf([&] { length = Length::parse(text); });
    if (length.amount > 0 && length.unit != Length::Unit::Inches)
        refuse(Text::tr("'%1' is not a width such as 10mm or 0.5in").arg(text));
    return length.amount * pointsInInch;
}

QSize parseGrid(const QString &text)
{
    const QStringList numbers = text.toLower().split('x');
    if (numbers.size() != 2)
        refuse(Text::tr("'%1' is not columns and rows, such as 4x5").arg(text));
    return {parseInteger(numbers[0], 1, PrintSettings::mostInRow),
            parseInteger(numbers[1], 1, PrintSettings::mostInRow)};
}

std::optional<Profile> parseProfile(const QString &text)
{
    if (text.isEmpty())
        return {};
    Profile profile = Profile::named(text);
    if (profile.model() != Profile::Model::Rgb)
        refuse(Text::tr("'%1' is not an RGB profile").arg(text));
    // It throws if nothing can be converted to the profile.
    const icc::Transform trial(profile.icc(), icc::Transform::Direction::FromWorking);
    return profile;
}

} // namespace

PrintSettings::Texts PrintSettings::defaults()
{
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return {{"paper", usesLetter ? QString("letter") : QString("a4")},
            {"orientation", "portrait"},
            {"margin", "10mm"},
            {"grid", "1x1"},
            {"captions", "none"},
            {"profile", {}},
            {"intent", "perceptual"},
            {"ppi", "300"}};
}

std::vector<Option> PrintSettings::papers()
{
    std::vector<Option> options;
    for (const QString &name : QStringList{"A2", "A3", "A4", "A5", "A6", "Letter", "Legal", "Tabloid"})
        options.push_back({name.toLower(), name});
    for (const QString &size : QStringList{"10x15cm", "13x18cm", "4x6in", "5x7in", "8x10in", "13x19in"})
        options.push_back({size, size.chopped(2).replace('x', QString::fromUtf8(" × ")) + ' ' + size.right(2)});
    return options;
}

std::vector<Option> PrintSettings::orientations()
{
    return {{"portrait", Text::tr("Portrait format")}, {"landscape", Text::tr("Landscape format")}};
}

std::vector<Option> PrintSettings::captions()
{
    return {{"none", Text::tr("None", "no captions")},
            {"name", Text::tr("File name")},
            {"title", Text::tr("Title")},
            {"caption", Text::tr("Caption")}};
}

std::vector<Option> PrintSettings::intents()
{
    return {{"relative", Text::tr("Relative")}, {"perceptual", Text::tr("Perceptual")}};
}

PrintSettings PrintSettings::parse(const Texts &texts, const QString &prefix)
{
    const auto parsed = [&](const QString &key, const auto &read) {
        return withErrorContext(prefix + key, [&] { return read(texts.at(key)); }, Error::Kind::Usage);
    };
    const auto chosen = [&](const QString &key, const std::vector<Option> &options) {
        return parsed(key, [&](const QString &text) { return parseChoice(text, options); });
    };
    PrintSettings settings{.paper = parsed("paper", parsePaper),
                           .isLandscape = chosen("orientation", orientations()) == 1,
                           .margin = parsed("margin", parseMargin),
                           .grid = parsed("grid", parseGrid),
                           .caption = Caption(chosen("captions", captions())),
                           .profile = parsed("profile", parseProfile),
                           .intent = icc::Intent(chosen("intent", intents())),
                           .ppi = parsed("ppi", [](const QString &text) { return parseInteger(text, 72, 1440); })};
    settings.cellsOn(settings.pageLayout());
    return settings;
}

QPageLayout PrintSettings::pageLayout() const
{
    return {paper, isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait, {}};
}

std::vector<QRectF> PrintSettings::cellsOn(const QPageLayout &page) const
{
    constexpr double gap = 8;
    const QRectF sheet = page.fullRect(QPageLayout::Point);
    const QMarginsF unreachable = page.minimumMargins() * (sheet.width() / page.fullRect().width());
    const QRectF area =
        sheet.marginsRemoved({std::max(margin, unreachable.left()), std::max(margin, unreachable.top()),
                              std::max(margin, unreachable.right()), std::max(margin, unreachable.bottom())});
    const QSizeF pitch((area.width() + gap) / grid.width(), (area.height() + gap) / grid.height());
    const QSizeF size = pitch - QSizeF(gap, gap + captionRoom());
    if (size.width() < gap || size.height() < gap)
        refuse(Text::tr("the page has no room for the photos; choose a narrower margin, or fewer on a page"));
    std::vector<QRectF> cells;
    for (int row = 0; row < grid.height(); ++row)
        for (int column = 0; column < grid.width(); ++column)
            cells.emplace_back(area.topLeft() + QPointF(column * pitch.width(), row * pitch.height()), size);
    return cells;
}

bool PrintSettings::turns(QSize picture, const QRectF &cell) const
{
    return photosOnPage() == 1 && !turned(cell).isEmpty() &&
           (picture.width() - picture.height()) * (cell.width() - cell.height()) < 0;
}

} // namespace calotype
