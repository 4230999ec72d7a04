#include "pipeline/colour/profile.h"

#include "pipeline/colour/icc_shaper.h"
#include "pipeline/colour/standard_spaces.h"
#include "pipeline/core/error.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <functional>
#include <mutex>

namespace calotype {
namespace {

constexpr qint64 largestFileMegabytes = 64;

const StandardSpace *findSpace(const QString &name)
{
    const auto *space =
        std::ranges::find_if(standardSpaces, [&](const auto &each) { return name == QLatin1String(each.name); });
    return space == standardSpaces.end() ? nullptr : space;
}

Profile readProfile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (file.size() > largestFileMegabytes << 20)
        throw Error(Text::tr("a colour profile may have at most %1 MB").arg(largestFileMegabytes));
    return Profile::fromIcc(file.readAll());
}

} // namespace

float ToneCurve::linear(float value) const
{
    return value < d ? c * value : std::pow(a * value + b, gamma);
}

float ToneCurve::encoded(float value) const
{
    return value < c * d ? value / c : (std::pow(value, 1 / gamma) - b) / a;
}

// lcms is called only when the bytes or a transform are wanted, which most profiles never come to.
struct Profile::Data {
    Data(Model kind, const std::optional<Shaper> &fastPath, std::function<QByteArray()> bytes)
        : model(kind), shaper(fastPath), makeIcc(std::move(bytes))
    {
    }

    const icc::Transform &transform(icc::Transform::Direction direction) const
    {
        const std::scoped_lock lock(mutex);
        std::optional<icc::Transform> &slot = transforms[static_cast<int>(direction)];
        if (!slot)
            slot.emplace(makeIcc(), direction);
        return *slot;
    }

    Model model;
    std::optional<Shaper> shaper;
    std::function<QByteArray()> makeIcc;
    mutable std::mutex mutex;
    mutable std::array<std::optional<icc::Transform>, 2> transforms;
};

Profile::Profile() : Profile(fromPrimaries(srgbPrimaries, srgbCurve)) {}

Profile::Profile(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

QStringList Profile::names()
{
    QStringList list;
    for (const StandardSpace &space : standardSpaces)
        list << QLatin1String(space.name);
    return list;
}

QString Profile::label(const QString &name)
{
    const StandardSpace *space = findSpace(name);
    return space ? Text::tr(space->label) : QFileInfo(name).fileName();
}

Profile Profile::named(const QString &nameOrPath)
{
    if (const StandardSpace *space = findSpace(nameOrPath))
        return fromPrimaries(space->primaries, space->curve);
    if (!QFileInfo(nameOrPath).isFile()) {
        throw Error(Text::tr("%1: no such colour profile or ICC file; the nearest names are %2")
                        .arg(nameOrPath, nearestNames(nameOrPath, names())),
                    Error::Kind::Usage);
    }
    try {
        return readProfile(nameOrPath);
    } catch (const Error &error) {
        throw Error(Text::tr("%1: %2").arg(nameOrPath, error.message()), Error::Kind::Usage);
    }
}

Profile Profile::fromIcc(const QByteArray &icc)
{
    const icc::Handle handle = icc::open(icc);
    if (!handle)
        throw Error(Text::tr("not an ICC colour profile"));
    const std::optional<Model> model = icc::modelOf(handle);
    if (!model)
        throw Error(Text::tr("not a profile for grey, RGB, CMYK or Lab pictures"));
    auto data = std::make_shared<const Data>(*model, icc::shaperOf(handle), [icc] { return icc; });
    if (!data->shaper)
        data->transform(icc::Transform::Direction::ToWorking); // So that a damaged profile fails here, not in a pipe.
    return Profile(std::move(data));
}

Profile Profile::fromPrimaries(const Primaries &primaries, const ToneCurve &curve)
{
    const Shaper shaper{curve, icc::workingMatrix(primaries)};
    return Profile(std::make_shared<const Data>(Model::Rgb, shaper, [primaries, shaper] {
        const auto *space = std::ranges::find_if(standardSpaces, [&](const StandardSpace &each) {
            return each.curve == shaper.curve && icc::workingMatrix(each.primaries).rows == shaper.toWorking.rows;
        });
        return icc::makeRgb(primaries, shaper.curve, space == standardSpaces.end() ? "Custom RGB" : space->label);
    }));
}

Profile Profile::grey(const ToneCurve &curve)
{
    return Profile(
        std::make_shared<const Data>(Model::Grey, Shaper{curve, {}}, [curve] { return icc::makeGrey(curve); }));
}

Profile Profile::lab()
{
    return Profile(std::make_shared<const Data>(Model::Lab, std::nullopt, icc::makeLab));
}

QByteArray Profile::icc() const
{
    return m_data->makeIcc();
}

Profile::Model Profile::model() const
{
    return m_data->model;
}

int Profile::channels() const
{
    if (model() == Model::Grey)
        return 1;
    return model() == Model::Cmyk ? 4 : 3;
}

bool Profile::isSrgb() const
{
    const std::optional<Shaper> &fast = m_data->shaper;
    return fast && fast->curve == srgbCurve && fast->toWorking.rows == icc::workingMatrix(srgbPrimaries).rows;
}

std::optional<Shaper> Profile::shaper() const
{
    return m_data->shaper;
}

void Profile::toWorking(const float *encoded, float *working, qsizetype pixels) const
{
    if (!m_data->shaper) {
        m_data->transform(icc::Transform::Direction::ToWorking).apply(encoded, working, pixels);
        return;
    }
    const auto &[curve, matrix] = *m_data->shaper;
    const int count = channels();
    for (qsizetype pixel = 0; pixel < pixels; ++pixel, encoded += count, working += 3) {
        const auto linear = [&](int channel) { return curve.linear(encoded[channel % count]); };
        std::ranges::copy(matrix * Vector3{linear(0), linear(1), linear(2)}, working);
    }
}

void Profile::fromWorking(const float *working, float *encoded, qsizetype pixels) const
{
    if (!m_data->shaper) {
        m_data->transform(icc::Transform::Direction::FromWorking).apply(working, encoded, pixels);
        return;
    }
    Matrix3 matrix = m_data->shaper->toWorking.inverted();
    if (model() == Model::Grey)
        matrix.rows[0] = rgbToXyz(workingPrimaries).rows[1];
    const int count = channels();
    for (qsizetype pixel = 0; pixel < pixels; ++pixel, encoded += count, working += 3) {
        const Vector3 linear = matrix * Vector3{working[0], working[1], working[2]};
        for (int channel = 0; channel < count; ++channel)
            encoded[channel] = m_data->shaper->curve.encoded(float(linear[channel]));
    }
}

std::optional<Primaries> primariesOf(const Profile &profile)
{
    const std::optional<Shaper> shaper = profile.shaper();
    if (!shaper || profile.model() != Profile::Model::Rgb)
        return {};
    for (const StandardSpace &space : standardSpaces)
        if (icc::workingMatrix(space.primaries).rows == shaper->toWorking.rows)
            return space.primaries;
    const Matrix3 toXyz = rgbToXyz(workingPrimaries) * shaper->toWorking;
    const auto of = [&](const Vector3 &colour) { return Chromaticity::of(toXyz * colour); };
    return Primaries{of({1, 0, 0}), of({0, 1, 0}), of({0, 0, 1}), d65};
}

} // namespace calotype
