#pragma once

#include <QString>

#include <exiv2/image.hpp>

namespace calotype {

// A photo's EXIF entries, for looking up. One that is absent is empty, or zero.
class ExifFile {
public:
    using Entry = Exiv2::ExifData::const_iterator;
    using Finder = Entry (*)(const Exiv2::ExifData &); // One of exiv2's, which know the makers' notes.

    // Throws if it is no file of a format that exiv2 knows.
    explicit ExifFile(const QString &path);
    explicit ExifFile(std::unique_ptr<Exiv2::Image> image) : m_image(std::move(image)) {}

    const Exiv2::Image &image() const { return *m_image; }
    QString text(const char *key) const { return textOf(named(key)); }
    QString text(Finder find) const { return textOf(find(entries())); }
    double number(const char *key, int index = 0) const { return numberOf(named(key), index); }
    double number(Finder find) const { return numberOf(find(entries())); }
    int orientation() const; // From 1 to 8. Any other counts as 1, as it does for the pixels.

private:
    const Exiv2::ExifData &entries() const { return m_image->exifData(); }
    Entry named(const char *key) const { return entries().findKey(Exiv2::ExifKey(key)); }
    QString textOf(Entry entry) const;
    double numberOf(Entry entry, int index = 0) const;

    std::unique_ptr<Exiv2::Image> m_image;
};

} // namespace calotype
