#include "tests/support/picture_files.h"

#include "pipeline/core/error.h"
#include "tests/support/plain_files.h"

#include <QScopeGuard>
#include <QTemporaryFile>

#include <unistd.h>

#include <cmath>

namespace calotype::test {

double ramp(int x, int y, int channel)
{
    return 0.5 + 0.4 * std::sin(0.05 * x + 0.03 * (channel - 1) * y + 2 * channel);
}

Bitmap rampBitmap(QSize size, int channels, Sample sample)
{
    Bitmap pixels(size, channels, sample);
    int index = 0;
    pixels.forEachPixel([&]<typename Value>(Value *pixel) {
        for (int channel = 0; channel < channels; ++channel) {
            const double value = ramp(index % size.width(), index / size.width(), channel) * fullScale<Value>;
            pixel[channel] = Value(std::is_integral_v<Value> ? std::round(value) : value);
        }
        ++index;
    });
    return pixels;
}

Values valuesOf(const Bitmap &pixels)
{
    Values values;
    pixels.forEachPixel([&]<typename Value>(const Value *pixel) {
        for (int channel = 0; channel < pixels.channels(); ++channel)
            values.push_back(double(pixel[channel]) / fullScale<Value>);
    });
    return values;
}

Values valuesAt(const Bitmap &pixels, int x, int y)
{
    return valuesOf(pixels.part({x, y, 1, 1}));
}

Vector3 linearSrgbAt(const Source &source, int x, int y)
{
    const Values values = valuesAt(source.pixels, x, y);
    std::array<float, 3> working{};
    source.profile.toWorking(std::vector<float>(values.begin(), values.end()).data(), working.data(), 1);
    return rgbToRgb(workingPrimaries, srgbPrimaries) * Vector3{working[0], working[1], working[2]};
}

QString errorOf(const std::function<void()> &action)
{
    QTemporaryFile printed;
    if (!printed.open())
        throw Error(printed.errorString());
    const int original = dup(STDERR_FILENO);
    const auto restore = qScopeGuard([original] {
        dup2(original, STDERR_FILENO);
        close(original);
    });
    dup2(printed.handle(), STDERR_FILENO);
    QString message;
    try {
        action();
    } catch (const Error &error) {
        message = error.message();
    }
    return QString::fromUtf8(bytesIn(printed.fileName())) + message;
}

} // namespace calotype::test
