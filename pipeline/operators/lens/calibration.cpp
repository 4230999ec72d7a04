#include "pipeline/operators/lens/calibration.h"

#include "pipeline/core/cache.h"
#include "pipeline/edit/json_fields.h"
#include "pipeline/edit/settings.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/io/source.h"
#include "pipeline/metadata/shooting_exif.h"
#include "pipeline/operators/lens/database.h"

#include <QJsonDocument>

namespace calotype::lens {
namespace {

constexpr std::array polynomials{std::pair{"distortion", &Calibration::distortion}, std::pair{"red", &Calibration::red},
                                 std::pair{"blue", &Calibration::blue},
                                 std::pair{"vignetting", &Calibration::vignetting}};

constexpr std::array vectors{std::pair{"axis", &Calibration::axis}, std::pair{"tangential", &Calibration::tangential}};

// A file that cannot be read counts as one with no metadata.
Shot shotIn(const QString &path)
{
    try {
        const ExifFile file(path);
        const Shooting shooting = Shooting::of(file);
        return {shooting, Body::of(shooting, file)};
    } catch (const std::exception &) {
        return {};
    }
}

} // namespace

Shot Shot::of(const SourceInfo &source, const LensChoice &choice)
{
    static Cache<Shot> shots(64);
    Shot shot = *shots.get(source.id, [&] { return shotIn(source.path); });
    if (choice.model == fromMetadata)
        return shot;
    shot.lens = choice.model;
    shot.isChosen = true;
    if (choice.focalLength > 0) {
        shot.equivalent *= shot.focalLength > 0 ? choice.focalLength / shot.focalLength : 0;
        shot.focalLength = choice.focalLength;
    }
    if (choice.aperture > 0)
        shot.aperture = choice.aperture;
    return shot;
}

// The key is stored in edits, and a mismatch makes the lens be looked up again. So its format and the source of its
// numbers must never change. A name from the metadata is left out, because exiv2's wording of it does change.
QString Shot::key() const
{
    if (!isChosen && (camera.isEmpty() || focalLength == 0))
        return {};
    const QString key = QString("%1, %2 mm, f/%3, %4 m").arg(camera).arg(focalLength).arg(aperture).arg(distance);
    return isChosen ? key + ", " + lens : key;
}

std::optional<Calibration> Calibration::builtIn(const SourceInfo &source, const QString &stored)
{
    if (!source.sensor)
        return {};
    const Sensor &sensor = *source.sensor;
    if (Calibration kept = fromJson(stored); !kept.isEmpty() && kept.shot == sensor.fingerprint)
        return kept;
    if (!sensor.lens || sensor.lens->builtIn.isEmpty())
        return {};
    return Calibration{sensor.lens->builtIn, sensor.fingerprint};
}

Calibration Calibration::lookUp(const SourceInfo &source, const LensChoice &choice)
{
    static Cache<Calibration> calibrations(64);
    const Shot shot = Shot::of(source, choice);
    if (shot.key().isEmpty())
        return {};
    return *calibrations.get(hashOf(source.id, shot.key()), [&] { return findCalibration(shot); });
}

Calibration Calibration::inUse(const QString &stored, const SourceInfo &source, const LensChoice &choice)
{
    const Calibration calibration = fromJson(stored);
    return calibration.shot == Shot::of(source, choice).key() ? calibration : lookUp(source, choice);
}

Calibration Calibration::fromJson(const QString &text)
{
    if (text.isEmpty())
        return {};
    constexpr Range anyNumber{-1e9, 1e9};
    const JsonNode root = JsonNode::parse(text.toUtf8());
    Calibration calibration{
        {}, root["shot"].textOrEmpty(), root["lens"].textOrEmpty(), root["mm"].numberOr(0, anyNumber)};
    for (const auto &[key, member] : polynomials)
        if (const JsonNode terms = root[QLatin1String(key)]; !terms.isNull())
            for (const JsonNode &term : terms.items())
                (calibration.*member).push_back(term.numberOr(0, anyNumber));
    for (const auto &[key, member] : vectors)
        if (const JsonNode vector = root[QLatin1String(key)]; !vector.isNull())
            calibration.*member = vector.point({-1, 1});
    calibration.isFramed = !root["framed"].isNull() && root["framed"].flag();
    return calibration;
}

QString Calibration::toJson() const
{
    QJsonObject object{{"shot", shot}, {"lens", lens}, {"mm", focalLength}};
    for (const auto &[key, member] : polynomials) {
        QJsonArray terms;
        for (const double term : this->*member)
            terms.append(term);
        object[QLatin1String(key)] = terms;
    }
    for (const auto &[key, member] : vectors)
        if (const QPointF vector = this->*member; !vector.isNull())
            object[QLatin1String(key)] = QJsonArray{vector.x(), vector.y()};
    if (isFramed)
        object["framed"] = true;
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

// Some gains only even out the colour, and leave the brightness to a lens profile.
bool hasEvenCorners(const SourceInfo &source)
{
    if (!source.sensor || source.sensor->shading.points.empty())
        return false;
    const auto &[size, points] = source.sensor->shading;
    const auto &middle = points[std::size_t(size.height() / 2) * size.width() + size.width() / 2];
    return points.front()[1] + points.back()[1] > 2 * 1.15F * middle[1];
}

bool isMandatory(const Settings &settings, const SourceInfo &source)
{
    return settings.instance.id == "lens" && source.sensor && source.sensor->lens && source.sensor->lens->isMandatory;
}

} // namespace calotype::lens
