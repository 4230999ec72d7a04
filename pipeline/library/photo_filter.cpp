#include "pipeline/library/photo_filter.h"

#include "pipeline/sidecar/pairs.h"

namespace calotype {
namespace {

QString folded(const QString &text)
{
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; }))
        return text.toLower();
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return letter.unicode() >= 0x300 && letter.unicode() < 0x370; // The accents of European scripts.
    });
}

bool hasKeyword(const QStringList &keywords, const QString &wanted)
{
    const QString levels = '|' + wanted.normalized(QString::NormalizationForm_C) + '|';
    return std::ranges::any_of(keywords, [&](const QString &keyword) {
        return QString('|' + keyword.normalized(QString::NormalizationForm_C) + '|')
            .contains(levels, Qt::CaseInsensitive);
    });
}

} // namespace

PhotoMatcher::PhotoMatcher(const PhotoFilter &filter) : m_filter(filter)
{
    for (const QString &word : folded(filter.text).simplified().split(' ', Qt::SkipEmptyParts))
        m_words.push_back(word.toStdString());
}

bool PhotoMatcher::passes(const PhotoInfo &info, std::string_view words) const
{
    return !rulesOut(info) && hasMarks(info) && wasTakenAsAsked(info) &&
           std::ranges::all_of(m_words,
                               [&](const std::string &word) { return words.find(word) != std::string_view::npos; }) &&
           (m_filter.type.isEmpty() || typeOf(info.photo.path) == m_filter.type);
}

bool PhotoMatcher::rulesOut(const PhotoInfo &info) const
{
    return (m_filter.stars == PhotoFilter::Stars::NotRejected && info.isRejected()) ||
           (m_filter.stars == PhotoFilter::Stars::None && info.annotations.rating != 0) ||
           (m_filter.edits == PhotoFilter::Edits::Unedited && info.isEdited());
}

bool PhotoMatcher::hasMarks(const PhotoInfo &info) const
{
    using enum PhotoFilter::Stars;
    const Annotations &notes = info.annotations;
    return (m_filter.stars != Rejected || info.isRejected()) &&
           (m_filter.stars <= None || notes.rating >= int(m_filter.stars) - int(None)) &&
           (m_filter.labels.empty() || m_filter.labels.contains(notes.label)) &&
           (m_filter.edits != PhotoFilter::Edits::Edited || info.isEdited()) &&
           (m_filter.collection.isEmpty() || notes.collections.contains(m_filter.collection)) &&
           std::ranges::all_of(m_filter.keywords, std::bind_front(hasKeyword, std::cref(notes.keywords)));
}

bool PhotoMatcher::wasTakenAsAsked(const PhotoInfo &info) const
{
    const Shooting &shot = info.shooting;
    if (m_filter.from.isValid() || m_filter.to.isValid()) {
        const QDate day = shot.taken.date();
        if (!day.isValid() || (m_filter.from.isValid() && day < m_filter.from) ||
            (m_filter.to.isValid() && day > m_filter.to))
            return false;
    }
    return (m_filter.lens.isEmpty() || shot.lens == m_filter.lens) &&
           (m_filter.camera.isEmpty() || cameraOf(shot) == m_filter.camera);
}

std::string wordsOf(const PhotoInfo &info, const QString &place)
{
    const Annotations &notes = info.annotations;
    const Shooting &shot = info.shooting;
    QString all;
    all.reserve(200);
    all += QStringView(info.photo.path).mid(info.photo.path.lastIndexOf('/') + 1);
    for (const QString *text :
         {&place, &notes.title, &notes.caption, &notes.creator, &shot.maker, &shot.camera, &shot.lens})
        all.append(' ').append(*text);
    for (const QString &keyword : notes.keywords)
        all.append(' ').append(keyword);
    return folded(all).toStdString();
}

QString typeOf(const QString &path)
{
    static const QHash<QString, QString> usualNames{
        {"JPG", "JPEG"}, {"TIF", "TIFF"}, {"HEIC", "HEIF"}, {"HIF", "HEIF"}};
    if (isRawName(path))
        return QStringLiteral("RAW");
    const QString ending = path.mid(path.lastIndexOf('.') + 1).toUpper();
    return usualNames.value(ending, ending);
}

QString cameraOf(const Shooting &shooting)
{
    const QStringView maker = QStringView(shooting.maker).left(shooting.maker.indexOf(' '));
    if (shooting.camera.startsWith(maker, Qt::CaseInsensitive))
        return shooting.camera;
    return QString(maker.toString() + ' ' + shooting.camera).trimmed();
}

} // namespace calotype
