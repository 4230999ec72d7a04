#pragma once

#include "pipeline/library/photo_info.h"

#include <set>

namespace calotype {

// Which photos are shown, or found. As it starts, all are.
struct PhotoFilter {
    enum class Stars { Any, NotRejected, Rejected, None, One, Two, Three, Four, Five }; // One and up: at least.
    enum class Edits { Any, Edited, Unedited };

    Stars stars = Stars::Any;
    std::set<ColourLabel> labels{}; // Any of them.
    Edits edits = Edits::Any;
    QString text{};         // Each word must be in wordsOf() the photo.
    QStringList keywords{}; // Each must be a whole level of one of the photo's, or several levels in a row.
    QString collection{};
    QString camera{}; // As cameraOf() gives it.
    QString lens{};
    QString type{}; // As typeOf() gives it.
    QDate from{};   // The first and the last day, if they are valid.
    QDate to{};

    bool operator==(const PhotoFilter &) const = default;
};

// A filter, made ready to be put to many photos.
class PhotoMatcher {
public:
    explicit PhotoMatcher(const PhotoFilter &filter);

    bool passes(const PhotoInfo &info, std::string_view words) const;
    // Whether it has what the filter asks to be without: a reject, stars or an edit.
    bool rulesOut(const PhotoInfo &info) const;

private:
    bool hasMarks(const PhotoInfo &info) const;
    bool wasTakenAsAsked(const PhotoInfo &info) const;

    const PhotoFilter &m_filter;
    std::vector<std::string> m_words;
};

// All that a search for words looks in, in UTF-8 with no case or accents. `place` is its folder's path below the
// scope's root.
std::string wordsOf(const PhotoInfo &info, const QString &place);
// "RAW", "JPEG", "HEIF", "TIFF", or else the file's ending in capitals.
QString typeOf(const QString &path);
// With its maker, once.
QString cameraOf(const Shooting &shooting);

} // namespace calotype
