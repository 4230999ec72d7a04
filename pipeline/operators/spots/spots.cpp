#include "pipeline/develop/camera.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/spots/dust.h"
#include "pipeline/operators/table.h"

#include <QScopeGuard>

namespace calotype::operators {
namespace {

using local::Removal;
using local::Retoucher;
using local::Retouching;

// It comes before anything that moves pixels, so its input is the upright source.
struct Spots : PixelOperator {
    QString strokes;
    QString circles;

    Hash key = 0; // Of the photo and both of those.
    std::shared_ptr<const Retouching> stored;
    QString problem;
    bool isComplete = true;
    std::shared_ptr<Retoucher::Patches> patches; // They hold for as long as the plan does.

    static void describe(Table<Spots> &table)
    {
        table.type = {
            .id = "spots",
            .label = Text::tr("Remove"),
            .tooltip = Text::tr("Fills, heals or clones away objects, spots and dust"),
            .keywords = Keywords::tr(
                "remove, heal, healing brush, clone, spot removal, retouch, erase, blemish, dust, content-aware fill"),
            .stage = Stage::Retouch,
            .panel = {.section = ToolSection::OwnMode, .order = 20},
            .programs = {"spots"},
            .scope = Scope::OnePhoto};
        table.data(&Spots::strokes, {.key = "strokes",
                                     .label = Text::tr("Strokes"),
                                     .tooltip = Text::tr("What to fill, heal or clone away"),
                                     .form = Parameter::Form::Spots,
                                     .check = [](const QString &text) { local::parseRemovals(text); }});
        table.data(&Spots::circles, {.key = "circles",
                                     .label = Text::tr("Spots"),
                                     .tooltip = Text::tr("The circles to cover, and where each is copied from"),
                                     .form = Parameter::Form::Spots,
                                     .check = [](const QString &text) { local::parseSpots(text); }});
    }

    // A fill, or the source of a healing, suits only the photo that it was found on.
    std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &) const override
    {
        Settings result = settings;
        const auto text = result.values.find("strokes");
        if (text == result.values.end() || settings.version > findOperatorType(settings.instance.id)->version)
            return result;
        std::vector<Removal> list = local::parseRemovals(toText(text->second));
        for (Removal &stroke : list) {
            stroke.fill.reset();
            if (stroke.mode != Removal::Mode::Clone)
                stroke.source.reset();
        }
        text->second = local::textOf(list);
        return result;
    }

    void prepare(const Source &source) override
    {
        // Every move of any slider makes a new plan.
        static Cache<Spots> recent(8);
        key = hashOf(calibratedId(source), qHash(strokes), qHash(circles));
        *this = *recent.get(key, [&] {
            stored = std::make_shared<const Retouching>(
                Retouching{local::parseSpots(circles), local::parseRemovals(strokes)});
            problem = failureOf([&] { local::checkAreas(stored->strokes, source.size()); });
            isComplete = stored->isComplete(source.size());
            return *this;
        });
        constexpr std::size_t scalesKept = 3;
        patches = std::make_shared<Retoucher::Patches>(scalesKept * stored->strokes.size() + 1);
    }

    // Strokes in a preset that is only being tried have nothing stored yet. Null, with a report, if they cannot be
    // rendered.
    std::shared_ptr<const Retouching> completed(Context &context) const
    {
        static Cache<Retouching> recent(8);
        // Any move of a slider or of the view cancels the render, and the next must not start the search again.
        static Cache<Retouching> begun(8);
        try {
            if (!problem.isEmpty())
                refuse(problem);
            if (auto found = isComplete ? stored : recent.find(key))
                return found;
            const auto earlier = begun.find(key);
            const auto retouching = std::make_shared<Retouching>(earlier ? *earlier : *stored);
            const auto keep = qScopeGuard([&] { begun.insert(key, retouching); });
            local::complete(context.queue(), context.source(), *retouching);
            recent.insert(key, retouching);
            return retouching;
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::Usage)
                throw;
            context.report(Text::tr("Remove: %1").arg(error.message()));
            return {};
        }
    }

    Image render(Context &context, const Image &in) const override
    {
        const std::shared_ptr<const Retouching> retouching = completed(context);
        if (!retouching)
            return in;
        const auto fetch = [&](const QRect &rect) {
            return in.rect().contains(rect) ? in.cropped(rect) : context.fetch({rect, context.scale()}).colour;
        };
        Retoucher::Patches passing(retouching->strokes.size() + 1);
        return Retoucher(context.queue(), context.raster(), *retouching, fetch,
                         context.mayBeRough() ? passing : *patches)
            .image(context.rect(), int(retouching->strokes.size()));
    }
};

} // namespace

OperatorType spotsType()
{
    OperatorType type = typeOf<Spots>();
    type.create = [create = type.create](const Settings &settings, const Source &source) {
        const std::shared_ptr<const Operator> view = local::dustViewFor(settings);
        return view ? view : create(settings, source);
    };
    return type;
}

} // namespace calotype::operators
