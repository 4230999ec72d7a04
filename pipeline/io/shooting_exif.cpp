#include "pipeline/io/shooting_exif.h"

#include "pipeline/io/exiv2_setup.h"
#include "pipeline/io/formats/jxl_boxes.h"

#include <QFile>
#include <QFileInfo>

#include <cmath>

namespace calotype {

ExifFile::ExifFile(const QString &path)
{
    prepareExiv2();
    // Absolute, because exiv2 takes some relative paths for addresses.
    const QByteArray name = QFile::encodeName(QFileInfo(path).absoluteFilePath());
    m_image.reset(Exiv2::ImageFactory::open(name.toStdString()).release());
    m_image->readMetadata();
    if (!entries().empty())
        return;
    if (const QByteArray box = JxlBoxes::of(path).exif; !box.isEmpty())
        Exiv2::ExifParser::decode(m_image->exifData(), reinterpret_cast<const Exiv2::byte *>(box.data()), box.size());
}

QString ExifFile::textOf(Entry entry) const
{
    return entry == entries().end() ? QString() : QString::fromUtf8(entry->print(&entries()).c_str()).trimmed();
}

double ExifFile::numberOf(Entry entry) const
{
    const double value = entry == entries().end() || entry->count() == 0 ? 0 : entry->toFloat();
    return std::isfinite(value) ? value : 0;
}

} // namespace calotype
