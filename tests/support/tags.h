#pragma once

#include <QMap>
#include <QString>

#include <exiv2/exiv2.hpp>

// A file's EXIF, IPTC and XMP, by exiv2's keys.
namespace calotype::test {

using Tags = QMap<QString, QString>;

inline Tags tagsOf(const QString &path)
{
    const auto image = Exiv2::ImageFactory::open(path.toStdString());
    image->readMetadata();
    Tags tags;
    const auto collect = [&](const auto &entries) {
        for (const auto &entry : entries) {
            QString &text = tags[QString::fromStdString(entry.key())];
            text += (text.isEmpty() ? QString() : QString(", ")) +
                    QString::fromStdString(entry.toString()); // IPTC repeats keys.
        }
    };
    collect(image->exifData());
    collect(image->iptcData());
    collect(image->xmpData());
    return tags;
}

inline void addTags(const QString &path, const Tags &tags)
{
    const auto image = Exiv2::ImageFactory::open(path.toStdString());
    image->readMetadata();
    for (const auto &[key, value] : tags.toStdMap()) {
        if (key.startsWith("Exif"))
            image->exifData()[key.toStdString()] = value.toStdString();
        else if (key.startsWith("Iptc"))
            image->iptcData()[key.toStdString()] = value.toStdString();
        else
            image->xmpData()[key.toStdString()] = value.toStdString();
    }
    image->writeMetadata();
}

} // namespace calotype::test
