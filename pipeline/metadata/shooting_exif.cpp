#include "pipeline/metadata/shooting_exif.h"

#include "pipeline/metadata/exiv2_file.h"

#include <cmath>

namespace calotype {

ExifFile::ExifFile(const QString &path) : m_image(withMetadata(path, Exiv2Lock())) {}

int ExifFile::orientation() const
{
    const double stated = number("Exif.Image.Orientation");
    return stated >= 1 && stated <= 8 ? int(stated) : 1;
}

QString ExifFile::textOf(Entry entry) const
{
    return entry == entries().end() ? QString() : exifText(entry->print(&entries())).trimmed();
}

double ExifFile::numberOf(Entry entry, int index) const
{
    const double value =
        entry == entries().end() || std::cmp_less_equal(entry->count(), index) ? 0 : entry->toFloat(index);
    return std::isfinite(value) ? value : 0;
}

} // namespace calotype
