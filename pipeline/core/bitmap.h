#pragma once

#include <QRect>

#include <cstddef>
#include <limits>
#include <memory>

namespace calotype {

enum class Sample { UInt8, UInt16, Float32 };

constexpr int bytesOf(Sample sample)
{
    return 1 << static_cast<int>(sample);
}

// The value that stands for 1 in samples of a type.
template <typename Value>
inline constexpr Value fullScale = std::is_integral_v<Value> ? std::numeric_limits<Value>::max() : 1;

// Calls a generic function with a zero of the sample's type.
template <typename Function>
auto withSampleType(Sample sample, Function function)
{
    if (sample == Sample::UInt8)
        return function(quint8{});
    return sample == Sample::UInt16 ? function(quint16{}) : function(float{});
}

// Interleaved pixels in host memory, in the machine's byte order. Copies share the pixels.
class Bitmap {
public:
    Bitmap() = default;
    // Allocates tightly packed rows, and leaves them uninitialised.
    Bitmap(QSize size, int channels, Sample sample);
    // Uses pixels that `first` keeps alive.
    Bitmap(QSize size, int channels, Sample sample, std::shared_ptr<std::byte> first, std::size_t rowBytes);

    bool isNull() const { return !m_first; }
    QSize size() const { return m_size; }
    QRect rect() const { return {{}, m_size}; }
    int channels() const { return m_channels; }
    Sample sample() const { return m_sample; }
    std::size_t pixelBytes() const { return std::size_t(m_channels) * bytesOf(m_sample); }
    std::size_t rowBytes() const { return m_rowBytes; }

    template <typename Type = std::byte>
    Type *row(int y) const
    {
        return reinterpret_cast<Type *>(m_first.get() + y * m_rowBytes);
    }

    // Calls a generic function with a pointer to each pixel's samples.
    template <typename Function>
    void forEachPixel(Function function) const
    {
        withSampleType(m_sample, [&]<typename Value>(Value) {
            for (int y = 0; y < m_size.height(); ++y)
                for (qsizetype x = 0; x < m_size.width(); ++x)
                    function(row<Value>(y) + x * m_channels);
        });
    }

    // Shares the pixels.
    Bitmap part(const QRect &rect) const;

private:
    QSize m_size;
    int m_channels = 0;
    Sample m_sample = Sample::UInt8;
    std::shared_ptr<std::byte> m_first;
    std::size_t m_rowBytes = 0;
};

} // namespace calotype
