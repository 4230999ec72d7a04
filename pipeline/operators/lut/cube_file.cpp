#include "pipeline/operators/lut/cube_file.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QFileInfo>
#include <QTextStream>

#include <cmath>

namespace calotype {
namespace {

using LineWords = QList<QStringView>;

QString quoted(QStringView word)
{
    QString shown = word.left(24).toString();
    std::ranges::replace_if(shown, [](QChar character) { return !character.isPrint(); }, '?');
    return '\'' + shown + '\'';
}

template <std::size_t Count>
std::array<float, Count> numbersIn(const LineWords &words, qsizetype first)
{
    // No colour comes near this, and decoding one stays finite.
    constexpr double largest = 1e6;
    std::array<float, Count> numbers{};
    for (qsizetype index = first; index < words.size() && index - first < qsizetype(Count); ++index) {
        bool valid = false;
        const double number = words[index].toDouble(&valid);
        if (!valid || std::isnan(number))
            throw Error(Text::tr("%1 is not a number such as 0.25").arg(quoted(words[index])));
        if (std::abs(number) > largest)
            throw Error(Text::tr("%1 is too large").arg(quoted(words[index])));
        numbers[index - first] = float(number);
    }
    if (words.size() - first != Count)
        throw Error(Text::tr("the count of numbers is %1 instead of %2").arg(words.size() - first).arg(Count));
    return numbers;
}

void setSize(CubeFile::Domain &domain, const LineWords &words, int most)
{
    const float size = numbersIn<1>(words, 1)[0];
    if (size < 2 || size > float(most) || size != std::round(size))
        throw Error(Text::tr("the size %1 is not a whole number from 2 to %2").arg(words[1]).arg(most));
    if (domain.size != 0)
        throw Error(Text::tr("the size is given twice"));
    domain.size = int(size);
}

void setRange(CubeFile::Domain &domain, const LineWords &words)
{
    const auto [low, high] = numbersIn<2>(words, 1);
    domain.low.fill(low);
    domain.high.fill(high);
}

class CubeReader {
public:
    void take(const LineWords &words)
    {
        if (words.front().front().isLetter() && m_file.entries.empty())
            takeKeyword(words.front().toString().toUpper(), words);
        else
            takeEntry(words);
    }

    CubeFile finish()
    {
        if (wanted() == 0)
            throw Error(Text::tr("the file ends with no LUT_1D_SIZE or LUT_3D_SIZE"));
        if (count() < wanted())
            throw Error(Text::tr("the file ends after %1 of its %n entries", nullptr, int(wanted())).arg(count()));
        applyVideoRanges();
        return std::move(m_file);
    }

private:
    std::size_t count() const { return m_file.entries.size() / 4; }
    std::size_t wanted() const { return m_file.line.size + m_file.cube.size * m_file.cube.size * m_file.cube.size; }
    CubeFile::Domain &firstTable() { return m_file.line.size > 0 ? m_file.line : m_file.cube; }

    void takeKeyword(const QString &keyword, const LineWords &words)
    {
        if (keyword == "LUT_1D_SIZE")
            setSize(m_file.line, words, CubeFile::longestLine);
        else if (keyword == "LUT_3D_SIZE")
            setSize(m_file.cube, words, CubeFile::largestCube);
        else if (keyword == "LUT_1D_INPUT_RANGE")
            setRange(m_file.line, words);
        else if (keyword == "LUT_3D_INPUT_RANGE")
            setRange(m_file.cube, words);
        else if (keyword == "DOMAIN_MIN")
            m_low = numbersIn<3>(words, 1);
        else if (keyword == "DOMAIN_MAX")
            m_high = numbersIn<3>(words, 1);
        else if (keyword == "LUT_IN_VIDEO_RANGE")
            m_takesVideo = true;
        else if (keyword == "LUT_OUT_VIDEO_RANGE")
            m_givesVideo = true;
        else if (!keyword.startsWith("TITLE") && keyword != "BMD_TITLE")
            throw Error(Text::tr("%1 is not a keyword of a .cube file").arg(quoted(words.front())));
    }

    void takeEntry(const LineWords &words)
    {
        const auto [red, green, blue] = numbersIn<3>(words, 0);
        if (m_file.entries.empty())
            endHeader();
        if (count() == wanted())
            throw Error(Text::tr("there are more than the %n entries that the size calls for", nullptr, int(wanted())));
        m_file.entries.insert(m_file.entries.end(), {red, green, blue, 0});
    }

    void endHeader()
    {
        if (wanted() == 0)
            throw Error(Text::tr("there is no LUT_1D_SIZE or LUT_3D_SIZE before the entries"));
        firstTable().low = m_low.value_or(firstTable().low);
        firstTable().high = m_high.value_or(firstTable().high);
        for (const CubeFile::Domain &domain : {m_file.line, m_file.cube})
            for (std::size_t channel = 0; channel < 3; ++channel)
                if (domain.high[channel] - domain.low[channel] < 1e-6F)
                    throw Error(
                        Text::tr("the input range above this line does not rise from its first number to its last"));
    }

    // In video levels black is 64 and white 940, of 1023.
    void applyVideoRanges()
    {
        const auto expand = [](float &level) { level = (level * 1023 - 64) / (940 - 64); };
        if (m_takesVideo) {
            std::ranges::for_each(firstTable().low, expand);
            std::ranges::for_each(firstTable().high, expand);
        }
        if (m_givesVideo)
            std::for_each(m_file.entries.begin() + (m_file.cube.size > 0 ? 4 * m_file.line.size : 0),
                          m_file.entries.end(), expand);
    }

    CubeFile m_file;
    std::optional<std::array<float, 3>> m_low;
    std::optional<std::array<float, 3>> m_high;
    bool m_takesVideo = false;
    bool m_givesVideo = false;
};

// QTextStream::readLine() knows no CR, and would hold a line of any length.
CubeFile readFrom(QTextStream &text)
{
    constexpr int chunk = 1 << 16;
    constexpr int longestLine = 1024;
    CubeReader reader;
    QString line;
    int ended = 0;
    const auto endLine = [&] {
        ++ended;
        line.truncate((line + '#').indexOf('#'));
        line = std::move(line).simplified();
        if (!line.isEmpty())
            reader.take(QStringView(line).split(' '));
        line.resize(0);
    };
    try {
        for (QChar previous; !text.atEnd();) {
            for (const QString part = text.read(chunk); const QChar character : part) {
                if (character == '\r' || (character == '\n' && previous != '\r'))
                    endLine();
                else if (character != '\n' && line.size() < longestLine)
                    line += character;
                previous = character;
            }
        }
        if (!line.isEmpty())
            endLine();
        return reader.finish();
    } catch (const Error &error) {
        throw Error(Text::tr("line %1: %2").arg(std::max(ended, 1)).arg(error.message()));
    }
}

} // namespace

CubeFile CubeFile::read(const QString &path)
{
    return withErrorContext(path, [&] {
        QFile file(path);
        if (!QFileInfo(path).isFile())
            throw Error(Text::tr("there is no such file"));
        if (!file.open(QIODevice::ReadOnly))
            throw Error(file.errorString());
        if (file.size() > mostMegabytes << 20)
            throw Error(Text::tr("a LUT may be at most %1 MB").arg(mostMegabytes));
        QTextStream text(&file);
        return readFrom(text);
    });
}

} // namespace calotype
