#include "pipeline/operators/lens/measurement.h"

#include "pipeline/edit/json_fields.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/io/source.h"

namespace calotype::lens {
namespace {

JsonFields::List fieldsOf(Measurement &measurement)
{
    return [&measurement](JsonFields &fields) {
        constexpr Range range{-Fringes::largestTerm, Fringes::largestTerm};
        fields.text("photo", measurement.photo);
        fields.numbers("red", measurement.fringes.red, range);
        fields.numbers("blue", measurement.fringes.blue, range);
    };
}

} // namespace

QString Measurement::jsonFor(const SourceInfo &source)
{
    if (!source.sensor || !source.sensor->lens)
        return {};
    Measurement measurement{source.sensor->fingerprint, source.sensor->lens->fringes.get()};
    return JsonFields::write(fieldsOf(measurement), JsonFields::Digits::All);
}

Fringes Measurement::inUse(const QString &stored, const SourceInfo &source)
{
    if (!source.sensor)
        return {};
    if (const Measurement measurement = fromJson(stored);
        !stored.isEmpty() && measurement.photo == source.sensor->fingerprint)
        return measurement.fringes;
    return source.sensor->lens ? source.sensor->lens->fringes.get() : Fringes();
}

Measurement Measurement::fromJson(const QString &text)
{
    Measurement measurement;
    JsonFields::read(text, fieldsOf(measurement));
    return measurement;
}

} // namespace calotype::lens
