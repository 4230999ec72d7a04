#include "pipeline/operators/lens/calibration.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/lens/database.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace calotype::lens {
namespace {

constexpr std::array polynomials{std::pair{"distortion", &Calibration::distortion}, std::pair{"red", &Calibration::red},
                                 std::pair{"blue", &Calibration::blue},
                                 std::pair{"vignetting", &Calibration::vignetting}};

} // namespace

Calibration Calibration::lookUp(const SourceInfo &source, const Choice &choice)
{
    static Cache<Calibration> calibrations(64);
    const Shot shot = Shot::of(source, choice);
    if (shot.key().isEmpty())
        return {};
    return *calibrations.get(hashOf(source.id, shot.key()), [&] { return findCalibration(shot); });
}

Calibration Calibration::inUse(const QString &stored, const SourceInfo &source, const Choice &choice)
{
    const Calibration calibration = fromJson(stored);
    return calibration.shot == Shot::of(source, choice).key() ? calibration : lookUp(source, choice);
}

Calibration Calibration::fromJson(const QString &text)
{
    const auto document = QJsonDocument::fromJson(text.toUtf8());
    if (!text.isEmpty() && !document.isObject())
        refuse(Text::tr("an object, in braces, is expected"));
    const QJsonObject object = document.object();
    Calibration calibration{object["shot"].toString(), object["lens"].toString(), object["mm"].toDouble()};
    for (const auto &[key, member] : polynomials)
        for (const auto &term : object[QLatin1String(key)].toArray())
            (calibration.*member).push_back(term.toDouble());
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
