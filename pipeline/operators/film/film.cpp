#include "pipeline/operators/film/parameters.h"
#include "pipeline/operators/film/simulation.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"
#include "pipeline/operators/track_colours.h"

namespace calotype::operators {
namespace {

using film::FilmParameters;

// Exposes a virtual film, develops it, prints it and scans the print, with spectra at each step. The model is that
// of Andrea Volpato's spektrafilm.
struct FilmOperator : PixelOperator, FilmParameters {
    static void describe(Table<FilmOperator> &table);

    void updateHidden(const QString &key) override { film::recordStocks(*this, key); }

    void prepare(const Source &source) override
    {
        uncroppedEdge = std::max(source.size().width(), source.size().height());
        materials = std::make_shared<const film::Materials>(*this);
    }

    Hash dependencies(const Source &) const override { return materials->hash(); }

    QRect input(const Raster &raster, const QRect &rect) const override
    {
        return materials->isComplete() ? film::Simulation(*this, *materials, raster).input(rect) : rect;
    }

    Image render(Context &context, const Image &in) const override
    {
        for (const QString &problem : materials->problems)
            context.report(problem);
        return materials->isComplete() ? film::Simulation(*this, *materials, context.raster()).render(context, in) : in;
    }
};

using FilmTable = Table<FilmOperator>;

const Condition whenPrinted{"printed", {"true"}};

Condition unlessZero(const char *key)
{
    return {QString::fromLatin1(key), {"0"}, true};
}

std::vector<Option> withStocks(std::vector<Option> options, const std::vector<film::StockPointer> &stocks)
{
    for (const film::StockPointer &stock : stocks)
        options.push_back({stock->id, stock->name});
    return options;
}

std::vector<Option> filmOptions()
{
    return withStocks({}, film::catalogue().films);
}

std::vector<Option> paperOptions()
{
    return withStocks({{"auto", Text::tr("The film's own")}, {"none", Text::tr("None: scan the film")}},
                      film::catalogue().papers);
}

void lookUpPaper(const QString &id)
{
    if (id != "auto" && id != "none")
        film::findPaper(id);
}

// The long edge of the exposed frame, in millimetres.
std::vector<Stop> formats()
{
    return {{24, Text::tr("Half frame")}, {36, Text::tr("35 mm")},   {56, Text::tr("6×4.5, 6×6")},
            {70, Text::tr("6×7")},        {84, Text::tr("6×9")},     {120, Text::tr("4×5")},
            {5.8, Text::tr("Super 8")},   {10.3, Text::tr("16 mm")}, {12.5, Text::tr("Super 16")},
            {24.9, Text::tr("Super 35")}, {52.5, Text::tr("65 mm")}};
}

void describeEssentials(FilmTable &table)
{
    table.name(&FilmParameters::stock, {.key = "stock",
                                        .label = Text::tr("Film"),
                                        .tooltip = Text::tr("The film in the camera"),
                                        .options = filmOptions,
                                        .lookUp = film::findFilm,
                                        .form = Parameter::Form::FilmStock});
    table.name(&FilmParameters::stockData,
               {.key = "stock_data",
                .label = Text::tr("Film data"),
                .tooltip = Text::tr("Identifies the film's data, so that a change is noticed"),
                .hidden = true});
    table.number(
        &FilmParameters::exposure,
        {.key = "exposure",
         .label = Text::tr("Exposure"),
         .tooltip = Text::tr("More or less light on the film. A print is timed again, and so keeps its brightness"),
         .range = {-8, 8},
         .softRange = Range{-3, 3},
         .unit = Unit::Stops});
    table.number(&FilmParameters::frame,
                 {.key = "frame",
                  .label = Text::tr("Format", "size of a film's frame"),
                  .tooltip = Text::tr("The frame's long edge. Grain and halation show more on a smaller one"),
                  .range = {1, 300},
                  .softRange = Range{5, 125},
                  .unit = Unit::Millimetres,
                  .travel = Parameter::Travel::Logarithmic,
                  .decimals = 1,
                  .stops = formats()});
    table.name(&FilmParameters::paper, {.key = "paper",
                                        .label = Text::tr("Paper"),
                                        .tooltip = Text::tr("What the film is printed on"),
                                        .options = paperOptions,
                                        .lookUp = lookUpPaper});
    table.name(&FilmParameters::paperData,
               {.key = "paper_data",
                .label = Text::tr("Paper data"),
                .tooltip = Text::tr("Identifies the paper's data, so that a change is noticed"),
                .hidden = true});
    table.toggle(&FilmParameters::printed, {.key = "printed",
                                            .label = Text::tr("Printed"),
                                            .tooltip = Text::tr("Whether there is a paper"),
                                            .hidden = true});
    table.number(&FilmParameters::printExposure, {.key = "print_exposure",
                                                  .label = Text::tr("Print exposure"),
                                                  .tooltip = Text::tr("More light on the paper makes a darker print"),
                                                  .range = {-4, 4},
                                                  .softRange = Range{-1, 1},
                                                  .unit = Unit::Stops,
                                                  .shownWhen = whenPrinted});
    table.number(&FilmParameters::magenta,
                 {.key = "magenta",
                  .label = Text::tr("Magenta filter"),
                  .tooltip = Text::tr("As in a darkroom, more makes the print greener. In CC units from neutral"),
                  .range = {-100, 100},
                  .softRange = Range{-20, 20},
                  .decimals = 1,
                  .trackColours = tracks::between(tracks::magenta, tracks::green),
                  .shownWhen = whenPrinted});
    table.number(&FilmParameters::yellow,
                 {.key = "yellow",
                  .label = Text::tr("Yellow filter"),
                  .tooltip = Text::tr("As in a darkroom, more makes the print bluer. In CC units from neutral"),
                  .range = {-100, 100},
                  .softRange = Range{-20, 20},
                  .decimals = 1,
                  .trackColours = tracks::between(tracks::yellow, tracks::blue),
                  .shownWhen = whenPrinted});
    table.number(&FilmParameters::grain, {.key = "grain",
                                          .label = Text::tr("Grain"),
                                          .tooltip = Text::tr("It starts as the film's own. Judge it at 100%"),
                                          .range = {0, 3},
                                          .softRange = Range{0, 2},
                                          .isFraction = true});
    table.number(&FilmParameters::halation,
                 {.key = "halation",
                  .label = Text::tr("Halation"),
                  .tooltip = Text::tr("The red glow around bright lights. It starts as the film's own"),
                  .range = {0, 50},
                  .softRange = Range{0, 8},
                  .isFraction = true});
}

void describeLight(FilmTable &table)
{
    const QString group = Text::tr("Light");
    table.toggle(&FilmParameters::autoExposure, {.key = "auto_exposure",
                                                 .label = Text::tr("Auto exposure"),
                                                 .tooltip = Text::tr("Exposes as a centre-weighted light meter would"),
                                                 .group = group});
    table.number(&FilmParameters::expand,
                 {.key = "expand",
                  .label = Text::tr("Undo tone curve"),
                  .tooltip = Text::tr("Takes a finished photo, such as a JPEG, back towards the scene's "
                                      "light. Raws and floating-point files are left alone"),
                  .range = {0, 1.5},
                  .isFraction = true,
                  .group = group});
    table.number(&FilmParameters::boost,
                 {.key = "boost",
                  .label = Text::tr("Highlight boost"),
                  .tooltip = Text::tr("Puts back light that the sensor clipped, for halation and diffusion"),
                  .range = {0, 12},
                  .softRange = Range{0, 6},
                  .unit = Unit::Stops,
                  .group = group});
    table.number(&FilmParameters::boostRange,
                 {.key = "boost_range",
                  .label = Text::tr("Boost range"),
                  .tooltip = Text::tr("Higher reaches further down from the brightest light"),
                  .range = {0, 1},
                  .isFraction = true,
                  .group = group,
                  .shownWhen = unlessZero("boost")});
    table.number(&FilmParameters::boostProtect,
                 {.key = "boost_protect",
                  .label = Text::tr("Boost from"),
                  .tooltip = Text::tr("Tones up to this far above middle grey are not boosted"),
                  .range = {0, 10},
                  .softRange = Range{0, 5},
                  .unit = Unit::Stops,
                  .group = group,
                  .shownWhen = unlessZero("boost")});
    table.number(&FilmParameters::scatter, {.key = "scatter",
                                            .label = Text::tr("Softness"),
                                            .tooltip = Text::tr("How much light scatters in the emulsion"),
                                            .range = {0, 1},
                                            .isFraction = true,
                                            .group = group});
    table.number(&FilmParameters::halationSize, {.key = "halation_size",
                                                 .label = Text::tr("Halation size"),
                                                 .tooltip = Text::tr("How far the glow reaches"),
                                                 .range = {0.1, 10},
                                                 .softRange = Range{0.25, 4},
                                                 .travel = Parameter::Travel::Logarithmic,
                                                 .isFraction = true,
                                                 .group = group});
}

struct DiffusionMembers {
    film::Diffusion FilmParameters::*family;
    float FilmParameters::*strength;
    float FilmParameters::*size;
    float FilmParameters::*warmth;
};

void describeDiffusion(FilmTable &table, const DiffusionMembers &members, const Parameter &filter)
{
    const Condition fitted{filter.key, {"off"}, true};
    table.choice(members.family, filter,
                 {{"off", Text::tr("None", "filter")},
                  {"glimmer", Text::tr("Glimmer")},
                  {"black_mist", Text::tr("Black mist")},
                  {"mist", Text::tr("Mist")},
                  {"bloom", Text::tr("Bloom")}});
    table.number(members.strength, {.key = filter.key + "_strength",
                                    .label = Text::tr("Strength"),
                                    .tooltip = Text::tr("As marked on such filters: 1/8, 1/4, 1/2, 1 or 2"),
                                    .range = {0, 2},
                                    .decimals = 3,
                                    .group = filter.group,
                                    .shownWhen = fitted});
    table.number(members.size, {.key = filter.key + "_size",
                                .label = Text::tr("Size"),
                                .tooltip = Text::tr("How far the light is spread"),
                                .range = {0.1, 10},
                                .softRange = Range{0.25, 4},
                                .travel = Parameter::Travel::Logarithmic,
                                .isFraction = true,
                                .group = filter.group,
                                .shownWhen = fitted});
    table.number(members.warmth, {.key = filter.key + "_warmth",
                                  .label = Text::tr("Warmth"),
                                  .tooltip = Text::tr("Higher spreads red light further than blue"),
                                  .range = {-1.5, 1.5},
                                  .isFraction = true,
                                  .group = filter.group,
                                  .shownWhen = fitted});
}

void describeDevelopment(FilmTable &table)
{
    const QString group = Text::tr("Development");
    table.number(&FilmParameters::gamma, {.key = "gamma",
                                          .label = Text::tr("Contrast"),
                                          .tooltip = Text::tr("Pushes or pulls the film's development"),
                                          .range = {0.25, 4},
                                          .softRange = Range{0.5, 2},
                                          .travel = Parameter::Travel::Logarithmic,
                                          .group = group});
    table.number(
        &FilmParameters::couplers,
        {.key = "couplers",
         .label = Text::tr("Colour separation"),
         .tooltip = Text::tr("Gives saturation and crisp edges, as couplers in the film hold its other layers back"),
         .range = {0, 2},
         .softRange = Range{0, 1.4},
         .isFraction = true,
         .group = group});
    table.number(&FilmParameters::couplerSpread,
                 {.key = "coupler_spread",
                  .label = Text::tr("Separation reach"),
                  .tooltip = Text::tr("How far that reaches. Wider gives local contrast"),
                  .range = {0, 200},
                  .softRange = Range{0, 60},
                  .unit = Unit::Micrometres,
                  .decimals = 0,
                  .group = group});
}

void describeGrain(FilmTable &table)
{
    const QString group = Text::tr("Grain");
    const Condition grainy = unlessZero("grain");
    table.number(&FilmParameters::grainSize, {.key = "grain_size",
                                              .label = Text::tr("Particle size"),
                                              .tooltip = Text::tr("Larger particles are fewer, and so grainier"),
                                              .range = {0.1, 8},
                                              .softRange = Range{0.25, 4},
                                              .travel = Parameter::Travel::Logarithmic,
                                              .isFraction = true,
                                              .group = group,
                                              .shownWhen = grainy});
    table.number(&FilmParameters::grainBlur, {.key = "grain_blur",
                                              .label = Text::tr("Clumping"),
                                              .tooltip = Text::tr("Softens grain into clumps, and the picture with it"),
                                              .range = {0, 8},
                                              .softRange = Range{0, 2},
                                              .unit = Unit::Pixels,
                                              .group = group,
                                              .shownWhen = grainy});
    table.number(&FilmParameters::grainSharpen,
                 {.key = "grain_sharpen",
                  .label = Text::tr("Crispness"),
                  .tooltip = Text::tr("Restores the edge contrast, or acutance, that clumping takes"),
                  .range = {0, 4},
                  .softRange = Range{0, 2},
                  .isFraction = true,
                  .group = group,
                  .shownWhen = grainy});
    table.number(&FilmParameters::seed, {.key = "seed",
                                         .label = Text::tr("Pattern"),
                                         .tooltip = Text::tr("Each number is another piece of the same film"),
                                         .range = {0, 1'000'000'000},
                                         .softRange = Range{0, 100},
                                         .group = group,
                                         .shownWhen = grainy});
}

void describePrint(FilmTable &table)
{
    //: A noun: the picture on photographic paper
    const QString group = Text::tr("Print");
    table.number(&FilmParameters::printGamma, {.key = "print_gamma",
                                               .label = Text::tr("Paper contrast"),
                                               .tooltip = Text::tr("A harder or softer grade of the paper"),
                                               .range = {0.25, 4},
                                               .softRange = Range{0.5, 2},
                                               .travel = Parameter::Travel::Logarithmic,
                                               .group = group,
                                               .shownWhen = whenPrinted});
    table.number(&FilmParameters::preflash,
                 {.key = "preflash",
                  .label = Text::tr("Preflash"),
                  .tooltip = Text::tr("A little even light on the paper, which brings tone into highlights"),
                  .range = {0, 1},
                  .softRange = Range{0, 0.1},
                  .decimals = 3,
                  .isFraction = true,
                  .group = group,
                  .shownWhen = whenPrinted});
    describeDiffusion(table,
                      {&FilmParameters::printDiffusion, &FilmParameters::printDiffusionStrength,
                       &FilmParameters::printDiffusionSize, &FilmParameters::printDiffusionWarmth},
                      {.key = "print_diffusion",
                       .label = Text::tr("Enlarger filter"),
                       .tooltip = Text::tr("A diffusion filter under the enlarger, which spreads shadows"),
                       .group = group,
                       .shownWhen = whenPrinted});
}

void describeScan(FilmTable &table)
{
    //: A noun: the scan of the print or film
    const QString group = Text::tr("Scan");
    table.toggle(&FilmParameters::blackPoint,
                 {.key = "black_point",
                  .label = Text::tr("Black point"),
                  .tooltip = Text::tr("Scans the deepest black of a print or slide as black"),
                  .group = group});
    table.toggle(&FilmParameters::whitePoint,
                 {.key = "white_point",
                  .label = Text::tr("White point"),
                  .tooltip = Text::tr("Scans the clearest white of a print or slide as white"),
                  .group = group});
    table.number(&FilmParameters::glare, {.key = "glare",
                                          .label = Text::tr("Glare"),
                                          .tooltip = Text::tr("Stray light from the surface, which lifts the blacks"),
                                          .range = {0, 20},
                                          .softRange = Range{0, 3},
                                          .unit = Unit::Percent,
                                          .group = group});
    table.choice(&FilmParameters::gamut,
                 {.key = "gamut",
                  .label = Text::tr("Strongest colours"),
                  .tooltip = Text::tr("How they are eased into the gamut. Keep hues works in OkLCh, and dims whites. "
                                      "Keep whites is the ACES method"),
                  .group = group},
                 {{"off", Text::tr("Off")}, {"oklch", Text::tr("Keep hues")}, {"aces", Text::tr("Keep whites")}});
    table.choice(&FilmParameters::gamutSpace,
                 {.key = "gamut_space",
                  .label = Text::tr("Keep within"),
                  .tooltip = Text::tr("The colours to stay within, on screen and in every export"),
                  .group = group,
                  .shownWhen = {"gamut", {"oklch"}}},
                 {{"srgb", Text::tr("sRGB")},
                  {"display-p3", Text::tr("Display P3")},
                  {"adobe-rgb", Text::tr("Adobe RGB")},
                  {"rec2020", Text::tr("Rec. 2020")}});
    table.number(&FilmParameters::scanBlur, {.key = "scan_blur",
                                             .label = Text::tr("Scanner blur"),
                                             .tooltip = Text::tr("The softness of the scanner's lens"),
                                             .range = {0, 10},
                                             .softRange = Range{0, 3},
                                             .unit = Unit::Pixels,
                                             .group = group});
    table.number(&FilmParameters::scanSharpen, {.key = "scan_sharpen",
                                                .label = Text::tr("Scanner sharpening"),
                                                .tooltip = Text::tr("A fine unsharp mask on the scan"),
                                                .range = {0, 5},
                                                .softRange = Range{0, 2},
                                                .isFraction = true,
                                                .group = group});
}

void FilmOperator::describe(FilmTable &table)
{
    table.type = {.id = "film",
                  .label = Text::tr("Film"),
                  .tooltip = Text::tr("Exposes, develops, prints and scans a film, in place of the standard rendering"),
                  .keywords = Keywords::tr("film simulation, film stock, analogue, analog, emulation"),
                  .stage = Stage::Display,
                  .panel = {.section = ToolSection::Look, .order = 11},
                  .programs = {"resample", "film/expose", "film/pyramid", "film/develop", "film/scan"},
                  .extraPrograms = {"film/extras"},
                  .undoesToneCurve = true};
    describeEssentials(table);
    describeLight(table);
    describeDiffusion(table,
                      {&FilmParameters::diffusion, &FilmParameters::diffusionStrength, &FilmParameters::diffusionSize,
                       &FilmParameters::diffusionWarmth},
                      {.key = "diffusion",
                       .label = Text::tr("Lens filter"),
                       .tooltip = Text::tr("A diffusion filter on the lens, which spreads highlights"),
                       .group = Text::tr("Diffusion")});
    describeDevelopment(table);
    describeGrain(table);
    describePrint(table);
    describeScan(table);
}

} // namespace

OperatorType filmType()
{
    return typeOf<FilmOperator>();
}

} // namespace calotype::operators
