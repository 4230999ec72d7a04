#include "pipeline/io/decoder.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/raw_colour.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/greens.h"
#include "pipeline/io/hidden_pixels.h"
#include "pipeline/io/overview.h"
#include "pipeline/io/reading.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace calotype {
namespace {

using namespace std::string_view_literals;

using Reader = Source (*)(const QByteArray &bytes);

struct Signature {
    std::string_view mark;
    Reader read;
    std::size_t offset = 0;
};

constexpr std::array signatures{
    Signature{"\xff\xd8\xff"sv, readJpegWithGainMap},
    Signature{"\x89PNG"sv, readPng},
    Signature{"v/1\x01"sv, readExr},
    Signature{"II*\0"sv, readTiffOrRaw},
    Signature{"MM\0*"sv, readTiffOrRaw},
    Signature{"II+\0"sv, readTiffOrRaw},
    Signature{"MM\0+"sv, readTiffOrRaw},
    Signature{"\xff\x0a"sv, readJxl},
    Signature{"JXL "sv, readJxl, 4},
    Signature{"WEBP"sv, readWebp, 8},
    Signature{"#?RADIANCE"sv, readRadiance},
    Signature{"#?RGBE"sv, readRadiance},
    Signature{"ftyphei"sv, readHeif, 4},
    Signature{"ftyphev"sv, readHeif, 4},
    Signature{"ftypmif"sv, readHeif, 4},
    Signature{"ftypmsf"sv, readHeif, 4},
    Signature{"ftypavif"sv, readHeif, 4},
    Signature{"ftypavis"sv, readHeif, 4},
    Signature{"ftypcrx "sv, readKnownRaw, 4},
    Signature{"FUJIFILMCCD-RAW"sv, readKnownRaw},
    Signature{"IIRO"sv, readKnownRaw},
    Signature{"IIU\0"sv, readKnownRaw},
};

Error unsupported()
{
    return Error(Text::tr("not a supported kind of picture (camera raw, JPEG, PNG, TIFF, HEIC, AVIF, WebP, JPEG XL, "
                          "OpenEXR or Radiance HDR)"));
}

// What it is, if it is of a format that is known but not read.
Error refusalOf(const QByteArray &bytes)
{
    static constexpr std::array<std::pair<std::string_view, const char *>, 10> formats{
        {{"FOVb"sv, "Sigma X3F"},
         {"ARRI"sv, "ARRIRAW"},
         {"\x89LF"sv, "Lytro"},
         {"LELR"sv, "Light LRI"},
         {"8BPS"sv, "Photoshop"},
         {"GIF8"sv, "GIF"},
         {"BM"sv, "BMP"},
         {"\0\0\0\x0cjP  "sv, "JPEG 2000"},
         {"\xff\x4f\xff\x51"sv, "JPEG 2000"},
         {"II\xbc"sv, "JPEG XR"}}};
    for (const auto &[mark, name] : formats)
        if (bytes.startsWith(QByteArrayView(mark.data(), qsizetype(mark.size()))))
            return Error(
                Text::tr("the %1 format is not supported; convert the file to DNG or TIFF").arg(QLatin1String(name)));
    return unsupported();
}

// The rarer raws have too many signatures to list, and some have none.
Source readUnknown(const QByteArray &bytes)
{
    std::optional<Source> raw = readRaw(bytes);
    if (!raw)
        throw refusalOf(bytes);
    return *raw;
}

Reader readerFor(QFile &file)
{
    const std::string start = file.peek(16).toStdString();
    const auto *known = std::ranges::find_if(
        signatures, [&](const auto &each) { return start.find(each.mark, each.offset) == each.offset; });
    if (known != signatures.end())
        return known->read;
    // Larger than any raw, so not worth reading in: most likely a video.
    if (file.size() > qint64(1) << 30)
        throw unsupported();
    return readUnknown;
}

// So that a file with too many pixels is refused before it is read in.
void checkSizeEarly(QFile &file, Reader read)
{
    constexpr qint64 quicklyRead = 64 << 20;
    constexpr qint64 headerBytes = 1 << 20;
    if (file.size() < quicklyRead || read == readUnknown || read == readKnownRaw)
        return;
    try {
        if (read == readTiffOrRaw)
            checkTiffSize(file);
        else
            read(file.peek(headerBytes));
    } catch (const TooManyPixels &) {
        throw;
    } catch (const std::exception &) {
        file.unsetError(); // Other errors are reported when the whole file is read.
    }
    file.reset();
}

// Of sixteen rows, which noise makes unique. Stored edits depend on how it is computed.
QString fingerprintOf(const Bitmap &samples)
{
    constexpr int rows = 16;
    const QSize size = samples.size();
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(size.height()));
    for (int row = 0; row < rows; ++row)
        hash.addData(QByteArrayView(samples.row((2 * row + 1) * size.height() / (2 * rows)),
                                    qsizetype(size.width() * samples.pixelBytes())));
    return QString::fromLatin1(hash.result().toHex());
}

Source readFile(const QString &path)
{
    const QFileInfo info(path);
    // Qt puts that mark in place of bytes that are not UTF-8, and has no way to name such a file.
    if (!info.exists() && path.contains(QChar::ReplacementCharacter))
        throw Error(Text::tr("only files whose names are in UTF-8 can be opened"));
    if (!info.exists())
        throw Error(Text::tr("no such file"));
    if (!info.isFile())
        throw Error(info.isDir() ? Text::tr("this is a folder, not a photo") : Text::tr("not an ordinary file"));
    if (info.size() == 0)
        throw Error(Text::tr("the file is empty"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    const Reader read = readerFor(file);
    checkSizeEarly(file, read);
    // Read, not mapped: a card that is pulled out would turn a mapped page into a crash.
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(file.errorString());
    Source source = read(bytes);
    mendBrokenSamples(source.pixels);
    if (source.sensor) {
        source.sensor->fingerprint = fingerprintOf(source.pixels);
        completeColour(source, bytes);
    }
    evenGreens(source);
    source.overview = std::make_shared<const Overview>(Overview::of(source));
    source.path = info.absoluteFilePath();
    return source;
}

} // namespace

SourcePointer decode(const QString &path)
{
    try {
        SourcePointer source = std::make_shared<const Source>(readFile(path));
        withHiddenFilled(source); // Now, or the first plan would do it on the window's thread.
        return source;
    } catch (const Error &error) {
        throw Error(Text::tr("%1: %2").arg(path, error.message()));
    } catch (const std::bad_alloc &) {
        throw Error(Text::tr("%1: there is not enough memory to open it").arg(path));
    } catch (const std::exception &error) {
        throw Error(Text::tr("%1: %2").arg(path, damaged(QString::fromUtf8(error.what())).message()));
    }
}

QStringList rawSuffixes()
{
    return QStringLiteral("3fr arq arw bay cap cr2 cr3 crw cs1 dcr dcs dng drf erf fff iiq k25 kc2 kdc mdc mef mos mrw "
                          "nef nefx nrw orf ori pef ptx pxn qtk raf raw rdc rw2 rwl sr2 srf srw sti")
        .split(u' ');
}

QStringList readableSuffixes()
{
    return QStringLiteral("jpg jpeg jpe jfif jps mpo insp png tif tiff heic heif hif avif webp jxl exr hdr")
               .split(u' ') +
           rawSuffixes();
}

QStringList photoSuffixes()
{
    return readableSuffixes() +
           QStringLiteral("gpr x3f x3i ari eip lfp lfr lri rwz 36p bmp gif psd psb jp2 j2k jpf jpx jxr wdp hdp")
               .split(u' ');
}

Sensor readRawHeader(const QString &path)
{
    return withErrorContext(path, [&] { return readRawSensor(path); });
}

} // namespace calotype
