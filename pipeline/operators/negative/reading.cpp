#include "pipeline/operators/negative/reading.h"

#include "pipeline/edit/json_fields.h"

namespace calotype::negative {
namespace {

JsonFields::List fieldsOf(Reading &reading)
{
    return [&reading](JsonFields &fields) {
        const auto density = [&](const QString &key, Vector3 &value) {
            fields.require(key);
            fields.numbers(key, value, {-10, 10});
        };
        if (fields.has("at")) {
            fields.point("at", reading.place.emplace(), {0, 1});
            return;
        }
        density("base", reading.base);
        fields.flag("picked", reading.isPicked);
        fields.flag("monochrome", reading.isMonochrome);
        if (fields.has("key"))
            reading.tones.emplace();
        if (reading.tones) {
            density("grey", reading.tones->greys[0]);
            density("light_grey", reading.tones->greys[1]);
            density("shadows", reading.tones->shadows);
            density("key", reading.tones->key);
            density("lights", reading.tones->lights);
        }
    };
}

} // namespace

std::optional<Reading> Reading::fromJson(const QString &text)
{
    if (text.isEmpty())
        return {};
    Reading reading;
    JsonFields::read(text, fieldsOf(reading));
    return reading;
}

QString Reading::toJson() const
{
    Reading copy = *this;
    return JsonFields::write(fieldsOf(copy));
}

} // namespace calotype::negative
