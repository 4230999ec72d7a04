#include "pipeline/operators/negative/negative.h"

#include "pipeline/core/cache.h"
#include "pipeline/develop/camera.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/display/tone_curve.h"
#include "pipeline/operators/film/catalogue.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/negative/inversion.h"
#include "pipeline/operators/negative/layout.h"
#include "pipeline/operators/negative/measure.h"
#include "pipeline/operators/negative/print.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

using negative::Reading;

constexpr QLatin1StringView noPaper("none");

// Nothing for what a newer version has written.
std::optional<Reading> readingIn(const QString &text)
{
    std::optional<Reading> reading;
    failureOf([&] { reading = Reading::fromJson(text); });
    return reading;
}

// Every change of a setting asks for the defaults.
template <typename GetOverview>
QString measurementOf(const SourceInfo &source, const GetOverview &overview)
{
    static Cache<QString> recent(16);
    return *recent.get(calibratedId(source), [&] { return negative::measure(source, overview()).toJson(); });
}

QString calibrationAt(const Source &source, QPointF place)
{
    const QSize size = source.size();
    const QPoint centre(int(place.x() * (size.width() - 1)), int(place.y() * (size.height() - 1)));
    return negative::calibrationFrom(source, grown({centre, centre}, std::max(size.width(), size.height()) / 400));
}

std::vector<Option> paperOptions()
{
    std::vector<Option> options{{noPaper, Text::tr("None", "paper")}};
    for (const film::StockPointer &paper : film::catalogue().papers)
        options.push_back({paper->id, paper->name});
    return options;
}

void lookUpPaper(const QString &id)
{
    if (id != noPaper)
        film::findPaper(id);
}

// Its result is the same kind of picture as the file: the scene's light for a raw, and a finished picture otherwise. So
// no later tool has to know of it.
struct Negative : PixelOperator {
    enum class Kind { Auto, Colour, Monochrome };
    enum class Shared { Base, Colour, Everything };

    Kind kind = Kind::Auto;
    QString calibration;
    Shared shared = Shared::Colour;
    float brightness = 0;
    float contrast = 0;
    QString paper = noPaper;
    QString paperData; // ID@DIGEST.
    QString measurement;

    Reading own;
    Reading roll;
    DisplayCurve display; // That of the photo's default look.
    film::StockPointer stock;
    QString problem;

    static void describe(Table<Negative> &table)
    {
        table.type = {.id = "negative",
                      .label = Text::tr("Negative"),
                      .tooltip = Text::tr("Inverts a scan of colour or black-and-white negative film"),
                      .keywords = Keywords::tr("negative, film scan, invert, orange mask"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Look, .order = 40},
                      .programs = {"negative", "display"},
                      .extraPrograms = {"film/scan"},
                      .scope = Scope::SameShoot};
        table.choice(&Negative::kind,
                     {.key = "kind",
                      .label = Text::tr("Film"),
                      .tooltip = Text::tr("A black-and-white film gives a positive with no colour at all")},
                     {{"auto", Text::tr("As found")},
                      {"colour", Text::tr("Colour")},
                      {"black_and_white", Text::tr("Black and white")}});
        table.data(&Negative::calibration,
                   {.key = "calibration",
                    .label = Text::tr("Calibration"),
                    .tooltip = Text::tr("The film's base, and the tones of the frame that the roll goes by"),
                    .form = Parameter::Form::NegativeCalibration,
                    .check = Reading::fromJson});
        table.choice(
            &Negative::shared,
            {.key = "share",
             .label = Text::tr("Same for the roll"),
             .tooltip = Text::tr("What a photo takes from a pasted calibration. It measures the rest itself")},
            {{"base", Text::tr("Base")}, {"colour", Text::tr("Base and colour")}, {"all", Text::tr("Brightness too")}});
        table.number(&Negative::brightness, {.key = "brightness",
                                             .label = Text::tr("Brightness"),
                                             .tooltip = Text::tr("Reaches all the detail that the film has"),
                                             .range = {-6, 6},
                                             .softRange = Range{-3, 3},
                                             .unit = Unit::Stops});
        table.number(&Negative::contrast,
                     signedSlider("contrast", Text::tr("Contrast"), Text::tr("Spreads the tones about middle grey")));
        table.name(&Negative::paper, {.key = "paper",
                                      .label = Text::tr("Paper"),
                                      .tooltip = Text::tr("What the film is printed on"),
                                      .options = paperOptions,
                                      .lookUp = lookUpPaper});
        table.name(&Negative::paperData, {.key = "paper_data", .hidden = true});
        table.data(&Negative::measurement,
                   {.key = "measurement", .hidden = true, .measured = true, .check = Reading::fromJson});
    }

    void setDefaults(const SourceInfo &source) override
    {
        if (source.overview)
            measurement = measurementOf(source, [&] { return *source.overview; });
    }

    void updateRelated(const QString &key, const SourceInfo &source) override
    {
        if (key == "paper" || !paperData.startsWith(paper + '@')) {
            paperData.clear();
            if (paper != noPaper)
                failureOf([&] { paperData = paper + '@' + film::findPaper(paper)->digest; });
        }
        if (const std::optional<Reading> given = readingIn(calibration); key == "calibration" && given && given->place)
            calibration = calibrationAt(*decode(source.path), *given->place);
    }

    // A raw's densities and another file's have different scales.
    std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &how) const override
    {
        Settings result = settings;
        const auto given = result.values.find("calibration");
        if (given == result.values.end())
            return result;
        if (how.changesKind)
            given->second = QString();
        else if (toText(given->second).isEmpty() && result.values.contains("measurement"))
            given->second = result.values.at("measurement");
        return result;
    }

    void prepare(const Source &source) override
    {
        if (!readingIn(measurement))
            measurement = measurementOf(source, [&] { return Overview::of(source); });
        own = readingIn(measurement).value_or(Reading());
        roll = readingIn(calibration).value_or(own);
        problem = failureOf([&] {
            if (roll.place)
                roll = readingIn(calibrationAt(source, *roll.place)).value_or(own);
            stock = paper == noPaper ? nullptr : film::findPaper(paper);
        });
        if (stock && paperData.startsWith(paper + '@') && paperData != paper + '@' + stock->digest)
            problem = Text::tr("the data of '%1' has changed since this edit was made; choose it again to accept that")
                          .arg(paper);
        if (stock && source.sceneReferred) {
            const Settings look = findOperatorType("display")->look(source);
            display.contrast = float(std::get<double>(look.values.at("contrast")));
            display.white = float(std::get<double>(look.values.at("white")));
        }
    }

    Hash dependencies(const Source &) const override { return hashOf(stock ? stock->digest : QString(), problem); }

    negative::Inversion inversion(const Source &source, const Development &development) const
    {
        const Reading &balanced = roll.tones && shared != Shared::Base ? roll : own;
        const Reading &timed = roll.tones && shared == Shared::Everything ? roll : own;
        negative::Inversion::Evidence evidence{roll.base,
                                               kind == Kind::Auto ? balanced.isMonochrome : kind == Kind::Monochrome,
                                               balanced.tones, timed.tones};
        const auto reread = [&](Vector3 &density) {
            density = negative::withChosenProfile(source, development, density);
        };
        reread(evidence.base);
        for (std::optional<negative::Tones> *each : {&evidence.film, &evidence.frame})
            if (std::optional<negative::Tones> &tones = *each)
                for (Vector3 *density :
                     {&tones->greys.front(), &tones->greys.back(), &tones->shadows, &tones->key, &tones->lights})
                    reread(*density);
        return {evidence, brightness, std::exp2(0.7 * contrast / 100)};
    }

    Image render(Context &context, const Image &in) const override
    {
        if (!problem.isEmpty())
            context.report(problem);
        const Source &source = context.source();
        const Development &development = context.development();
        const Image scene =
            context.map("negative", in, negative::toScan(source, development).floats(),
                        inversion(source, development).constants(), negative::balanceFor(source, development).floats());
        if (stock) {
            const Image print = negative::printed(context, scene, *stock);
            return source.sceneReferred
                       ? context.queue().compute({"negative", "negative_before_display"}, context.rect(), 3, print,
                                                 display.sigmoid(), display.colour)
                       : print;
        }
        // A raw's curve with a longer shoulder, since no later tool can bring back what it clips.
        constexpr DisplayCurve curve{.white = 5};
        return source.sceneReferred ? scene
                                    : context.map("display", scene, float(1 / DisplayCurve::grey), curve.sigmoid(),
                                                  Buffer(), curve.colour, 1.0F);
    }
};

Negative prepared(const Settings &settings, const Source &source)
{
    Table<Negative> table;
    Negative::describe(table);
    Negative self = table.read(settings);
    self.prepare(source);
    return self;
}

} // namespace

OperatorType negativeType()
{
    return typeOf<Negative>();
}

} // namespace calotype::operators

namespace calotype::negative {

QString calibrationFrom(const Source &source, const QRect &part)
{
    const Vector3 density = densityIn(source, part);
    if (meanOf(density) > 2.5)
        throw Error(Text::tr("That is too dark for unexposed film"));
    return Reading{.base = density, .isPicked = true}.toJson();
}

QString ownCalibration(const Settings &settings, const Source &source)
{
    const operators::Negative self = operators::prepared(settings, source);
    Reading reading = self.own;
    if (self.roll.isPicked) {
        reading.base = self.roll.base;
        reading.isPicked = true;
    }
    return reading.toJson();
}

WhitePoint lightOnGrey(const Settings &settings, const Source &source, const Development &development,
                       const QRect &part)
{
    const Vector3 density = withChosenProfile(source, development, densityIn(source, part));
    return lightOn(source, operators::prepared(settings, source).inversion(source, development).positiveOf(density));
}

} // namespace calotype::negative
