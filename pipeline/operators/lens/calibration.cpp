#include "pipeline/operators/lens/calibration.h"

#include "pipeline/core/cache.h"
#include "pipeline/edit/json_fields.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/lens/database.h"

#include <QJsonDocument>

namespace calotype::lens {
namespace {

constexpr std::array polynomials{std::pair{"distortion", &Calibration::distortion}, std::pair{"red", &Calibration::red},
                                 std::pair{"blue", &Calibration::blue},
                                 std::pair{"vignetting", &Calibration::vignetting}};

} // namespace

Shot Shot::of(const SourceInfo &source, const LensChoice &choice)
{
    static Cache<Shooting> shots(64);
    Shot shot{*shots.get(source.id, [&] { return Shooting::of(source.path); })};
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
    Calibration calibration{root["shot"].textOrEmpty(), root["lens"].textOrEmpty(), root["mm"].numberOr(0, anyNumber)};
    for (const auto &[key, member] : polynomials)
        if (const JsonNode terms = root[QLatin1String(key)]; !terms.isNull())
            for (const JsonNode &term : terms.items())
                (calibration.*member).push_back(term.numberOr(0, anyNumber));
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
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace calotype::lens
