#include "pipeline/colour/icc.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QtEndian>

#include <lcms2.h>

#include <algorithm>
#include <vector>

namespace calotype::icc {
namespace {

using CurveHandle = std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)>;

Handle own(cmsHPROFILE profile)
{
    return {profile, [](void *handle) { cmsCloseProfile(handle); }};
}

CurveHandle makeCurve(const ToneCurve &curve)
{
    const std::array<double, 5> parameters{curve.gamma, curve.a, curve.b, curve.c, curve.d};
    const int type = curve == ToneCurve{curve.gamma} ? 1 : 4;
    return {cmsBuildParametricToneCurve(nullptr, type, parameters.data()), cmsFreeToneCurve};
}

cmsCIExyY xyY(Chromaticity colour)
{
    return {colour.x, colour.y, 1};
}

void writeText(const Handle &profile, cmsTagSignature tag, const char *text)
{
    const std::unique_ptr<cmsMLU, decltype(&cmsMLUfree)> value(cmsMLUalloc(nullptr, 1), cmsMLUfree);
    cmsMLUsetASCII(value.get(), "en", "US", text);
    cmsWriteTag(profile.get(), tag, value.get());
}

QByteArray save(const Handle &profile, const char *description)
{
    if (!profile)
        throw Error(Text::tr("these primaries do not make a colour space"));
    cmsSetProfileVersion(profile.get(), 4.3);
    writeText(profile, cmsSigProfileDescriptionTag, description);
    writeText(profile, cmsSigCopyrightTag, "No copyright, use freely");
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile.get(), nullptr, &size);
    QByteArray bytes(size, 0);
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);

    // lcms stamps the present time, which would make every export differ.
    constexpr std::array<quint16, 6> fixedDate{2026, 1, 1, 0, 0, 0};
    qToBigEndian<quint16>(fixedDate.data(), fixedDate.size(), bytes.data() + offsetof(cmsICCHeader, date));
    return bytes;
}

Handle link(const Handle &from, cmsUInt32Number fromFormat, const Handle &to, cmsUInt32Number toFormat, Intent intent)
{
    constexpr std::array intents{INTENT_RELATIVE_COLORIMETRIC, INTENT_PERCEPTUAL, INTENT_ABSOLUTE_COLORIMETRIC};
    const cmsUInt32Number flags = cmsFLAGS_NOCACHE | (intent == Intent::Absolute ? 0 : cmsFLAGS_BLACKPOINTCOMPENSATION);
    return {cmsCreateTransform(from.get(), fromFormat, to.get(), toFormat, intents[int(intent)], flags),
            cmsDeleteTransform};
}

Error unfitForOutput()
{
    return Error(Text::tr("the colour profile cannot be used for output"));
}

} // namespace

Handle open(const QByteArray &bytes)
{
    return own(bytes.isEmpty() ? nullptr : cmsOpenProfileFromMem(bytes.constData(), bytes.size()));
}

QByteArray makeRgb(const Primaries &primaries, const ToneCurve &curve, const char *description)
{
    const cmsCIExyY white = xyY(primaries.white);
    const cmsCIExyYTRIPLE colours{xyY(primaries.red), xyY(primaries.green), xyY(primaries.blue)};
    const CurveHandle shared = makeCurve(curve);
    const std::array curves{shared.get(), shared.get(), shared.get()};
    return save(own(cmsCreateRGBProfile(&white, &colours, curves.data())), description);
}

QByteArray makeGrey(const ToneCurve &curve)
{
    return save(own(cmsCreateGrayProfile(cmsD50_xyY(), makeCurve(curve).get())), "Grey");
}

QByteArray makeLab()
{
    return save(own(cmsCreateLab4Profile(nullptr)), "CIE Lab");
}

std::optional<Profile::Model> modelOf(const Handle &profile)
{
    const cmsProfileClassSignature kind = cmsGetDeviceClass(profile.get());
    if (kind == cmsSigLinkClass || kind == cmsSigNamedColorClass)
        return {};
    switch (cmsGetColorSpace(profile.get())) {
    case cmsSigGrayData:
        return Profile::Model::Grey;
    case cmsSigRgbData:
        return Profile::Model::Rgb;
    case cmsSigCmykData:
        return Profile::Model::Cmyk;
    case cmsSigLabData:
        return Profile::Model::Lab;
    default:
        return {};
    }
}

Transform::Transform(const QByteArray &bytes, Direction direction, Intent intent)
    : m_transform(nullptr, cmsDeleteTransform), m_direction(direction)
{
    const Handle profile = open(bytes);
    const Handle working = open(makeRgb(workingPrimaries, {}, "Working"));
    const cmsUInt32Number format = cmsFormatterForColorspaceOfProfile(profile.get(), sizeof(float), TRUE);
    m_transform = direction == Direction::ToWorking ? link(profile, format, working, TYPE_RGB_FLT, intent)
                                                    : link(working, TYPE_RGB_FLT, profile, format, intent);
    if (!m_transform)
        throw direction == Direction::ToWorking ? Error(Text::tr("the colour profile is damaged")) : unfitForOutput();
    m_channels = T_CHANNELS(format);
    if (modelOf(profile) == Profile::Model::Cmyk) {
        m_scale.fill(100);
    } else if (modelOf(profile) == Profile::Model::Lab) {
        m_scale = {100, 255, 255};
        m_offset = {0, -128, -128};
    }
}

void Transform::apply(const float *in, float *out, qsizetype pixels) const
{
    constexpr qsizetype batch = 1024;
    std::vector<float> theirs(batch * m_channels);
    for (qsizetype first = 0; first < pixels; first += batch) {
        const qsizetype count = std::min(batch, pixels - first);
        const auto eachValue = [&](auto convert) {
            for (qsizetype pixel = 0; pixel < count; ++pixel)
                for (int channel = 0; channel < m_channels; ++channel)
                    convert(pixel * m_channels + channel, m_scale[channel], m_offset[channel]);
        };
        const qsizetype start = first * m_channels;
        if (m_direction == Direction::ToWorking) {
            eachValue([&](qsizetype at, float scale, float offset) { theirs[at] = in[start + at] * scale + offset; });
            cmsDoTransform(m_transform.get(), theirs.data(), out + first * 3, count);
        } else {
            cmsDoTransform(m_transform.get(), in + first * 3, theirs.data(), count);
            eachValue(
                [&](qsizetype at, float scale, float offset) { out[start + at] = (theirs[at] - offset) / scale; });
        }
    }
}

SrgbTransform::SrgbTransform(const QByteArray &bytes)
    : m_transform(link(open(Profile().icc()), TYPE_RGBA_8, open(bytes), TYPE_RGBA_8, Intent::Relative))
{
    if (!m_transform)
        throw unfitForOutput();
}

void SrgbTransform::apply(quint8 *pixels, qsizetype count) const
{
    cmsDoTransform(m_transform.get(), pixels, pixels, count);
}

} // namespace calotype::icc
