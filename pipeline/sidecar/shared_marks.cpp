#include "pipeline/sidecar/shared_marks.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/io/decoder.h"
#include "pipeline/metadata/colour_label.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/xmp_schemas.h"
#include "pipeline/metadata/xmp_splice.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace calotype {
namespace {

using schemas::markNotes;

QSet<QString> leavesOf(const QStringList &keywords)
{
    QSet<QString> leaves;
    for (const QString &keyword : keywords)
        leaves += leafOf(keyword);
    return leaves;
}

QStringList wordsIn(const XmpPacket &packet)
{
    return packet.items(schemas::dublinCore, "subject");
}

bool hasTree(const XmpPacket &packet)
{
    return packet.property(schemas::lightroom, "hierarchicalSubject").has_value();
}

// Without the parents that are among `earlierWords` and that the packet has dropped.
Annotations annotationsOver(const XmpPacket &packet, const Annotations &fallback, const QStringList &earlierWords,
                            const QDateTime &camera = {})
{
    Annotations found = annotationsIn(packet, fallback, camera);
    if (!earlierWords.isEmpty() && found.keywords.join(QString()).contains('|'))
        found.keywords = keywordsIn(packet, fallback.keywords, earlierWords);
    return found;
}

// Makes in `marks` the change that leads from `before` to `after`.
void applyChange(const Annotations &before, const Annotations &after, Annotations &marks)
{
    if (after.rating != before.rating) {
        marks.setRating(after.rating);
        if (after.starsOfReject > 0)
            marks.starsOfReject = after.starsOfReject;
    }
    if (after.label != before.label)
        marks.label = after.label;
    const QSet<QString> old(before.keywords.begin(), before.keywords.end());
    const QSet<QString> removed = old - QSet<QString>(after.keywords.begin(), after.keywords.end());
    // Where the two sides give a word different parents, it goes all the same.
    const QSet<QString> present(marks.keywords.begin(), marks.keywords.end());
    const QSet<QString> goneLeaves = leavesOf((removed - present).values()) - leavesOf(after.keywords);
    marks.keywords.removeIf(
        [&](const QString &keyword) { return removed.contains(keyword) || goneLeaves.contains(leafOf(keyword)); });
    for (const QString &keyword : after.keywords)
        if (!old.contains(keyword))
            marks.keywords += keyword;
    marks.keywords.removeDuplicates();
}

// A note is a list: the rating, the label's number, and the keywords.
std::optional<Annotations> noteIn(const XmpPacket &packet, const QString &name)
{
    const QStringList items = packet.items(markNotes, name);
    if (items.size() < 2)
        return std::nullopt;
    return Annotations{.rating = items[0].toInt(),
                       .label = ColourLabel(std::clamp(items[1].toInt(), 0, int(ColourLabel::Purple))),
                       .keywords = items.mid(2)};
}

// Beside a sidecar with no tree, a note of plain words gets their parents as that sidecar's words do.
void addParents(Annotations &note, const QStringList &fallback, const QStringList &earlierWords)
{
    if (note.keywords.join(QString()).contains('|') || !fallback.join(QString()).contains('|'))
        return;
    XmpPacket packet({});
    packet.setItems(schemas::dublinCore, "subject", XmpValue::Form::Bag, note.keywords);
    note.keywords = keywordsIn(packet, fallback, earlierWords);
}

void storeNote(XmpPacket &packet, const QString &name, const Annotations &marks)
{
    packet.setItems(markNotes, name, XmpValue::Form::Seq,
                    QStringList{QString::number(marks.rating), QString::number(int(marks.label))} + marks.keywords);
}

// Or a virtual copy would go on following its original through IMG_1.xmp.
void storeAllMarks(const Annotations &marks, XmpPacket &packet)
{
    const Annotations stored =
        annotationsIn(packet, {.rating = marks.rating == 0 ? 1 : 0,
                               .label = marks.label == ColourLabel::None ? ColourLabel::Red : ColourLabel::None,
                               .keywords = marks.keywords});
    storeAnnotations(packet, {.rating = stored.rating, .label = stored.label},
                     {.rating = marks.rating, .label = marks.label});
    noteStarsOfReject(packet, stored, marks);
    if (!packet.property(schemas::dublinCore, "subject") || stored.keywords != marks.keywords)
        storeKeywords(packet, stored.keywords, marks.keywords);
}

// A virtual copy has these from its original, until it is given its own.
void inheritFromOriginal(const QString &path, const QDateTime &camera, Annotations &fallback)
{
    failureOf([&] {
        const Annotations original = annotationsIn(readXmpFile(Photo{path}.sidecar()), fallback, camera);
        fallback.caption = original.caption;
        fallback.creator = original.creator;
        fallback.taken = original.taken;
    });
}

// So that a new copy has the same parents among its words, and thus in its exports.
void startFromOriginalsWords(const QString &path, const QStringList &fallback, const QStringList &earlierWords,
                             const QStringList &wanted, XmpPacket &own)
{
    failureOf([&] {
        const XmpPacket original = readXmpFile(Photo{path}.sidecar());
        const QStringList before = keywordsIn(original, fallback, earlierWords);
        own.setItems(schemas::dublinCore, "subject", XmpValue::Form::Bag, wordsIn(original));
        storeKeywords(own, before, wanted);
    });
}

// A copy from before IMG_1.xmp was kept in step has stored only the marks that differed from `fallback`.
void storeMarksOfCopies(const QString &path, const Annotations &fallback)
{
    // Deleted copies leave gaps. Listing the folder for each photo would take too long in a large one.
    constexpr int widestGap = 16;
    int last = 1;
    for (Photo copy{path, 2}; copy.copy <= last + widestGap; ++copy.copy) {
        if (!QFileInfo::exists(copy.sidecar()))
            continue;
        last = copy.copy;
        failureOf([&] {
            XmpPacket packet = readXmpFile(copy.sidecar());
            storeAllMarks(annotationsIn(packet, fallback), packet);
            if (!packet.changes().empty())
                writeXmpFile(copy.sidecar(), packet);
        });
    }
}

} // namespace

// IMG_1.NEF.xmp has the stem of IMG_1.NEF.jpg too, and Lightroom says for which file of a pair it wrote a sidecar.
// One that does not say is the raw's, or rejecting the JPEG would reject the raw.
bool belongsToAnother(const QString &path, const XmpPacket &packet, const Photo &photo)
{
    const QString stem = path.left(path.lastIndexOf('.'));
    static const QRegularExpression copyNumber(R"(\.\d+$)");
    if (QFileInfo(stem).isFile() || QFileInfo(QString(stem).remove(copyNumber)).isFile())
        return true;
    const QString ending = packet.text(schemas::photoshop, "SidecarForExtension").value_or(QString());
    const QStringList owners = ending.isEmpty() ? rawSuffixes() : QStringList(ending);
    return !owners.contains(QFileInfo(photo.path).suffix(), Qt::CaseInsensitive) &&
           std::ranges::any_of(owners, [&](const QString &owner) {
               return QFileInfo::exists(stem + '.' + owner.toUpper()) ||
                      QFileInfo::exists(stem + '.' + owner.toLower());
           });
}

QStringList sidecarsOf(const Photo &photo)
{
    QStringList paths = photo.sharedSidecars() << Photo{photo.path}.sidecar();
    if (photo.copy > 1)
        paths += photo.sidecar();
    return paths;
}

QStringList flatKeywords(const Photo &photo, const QStringList &keywords)
{
    if (!keywords.join(QString()).contains('|'))
        return keywords;
    ExportedKeywords files;
    for (const QByteArray &bytes : embeddedXmp(photo.path))
        failureOf([&] { files.add(XmpPacket(bytes)); });
    for (const QString &path : sidecarsOf(photo))
        if (QFileInfo::exists(path))
            failureOf([&] { files.add(readXmpFile(path)); });
    return files.words(keywords);
}

SharedMarks::SharedMarks(Photo photo, const QByteArrayList &embedded, const XmpPacket &own) : m_photo(std::move(photo))
{
    // The photo is not ours to write, so a flaw in it is no reason to stop.
    for (const QByteArray &bytes : embedded) {
        failureOf([&] {
            const XmpPacket packet(bytes);
            m_embedded = annotationsIn(packet, m_embedded);
            m_embeddedWords += wordsIn(packet);
        });
    }
    m_earlierWords = m_embeddedWords;
    const QDateTime camera = std::exchange(m_embedded.taken, {});
    m_fallback = m_embedded;
    for (const QString &path : m_photo.sharedSidecars()) {
        failureOf([&] {
            // An empty file is one that is being written, not one whose marks have been cleared.
            const QByteArray bytes = readXmpBytes(path);
            if (bytes.trimmed().isEmpty())
                return;
            const XmpPacket packet(bytes);
            m_fallback = annotationsOver(packet, m_fallback, m_earlierWords, camera);
            m_earlierWords += wordsIn(packet);
            m_theirs = annotationsIn(packet);
            if (packet.property(schemas::dublinCore, "subject"))
                m_theirs.keywords = m_fallback.keywords; // With the parents that only the photo may know.
            m_path = belongsToAnother(path, packet, m_photo) ? QString() : path;
        });
    }
    m_fallback.collections.clear();
    if (m_photo.copy > 1)
        inheritFromOriginal(m_photo.path, camera, m_fallback);
    m_current = m_stored = annotationsOver(own, m_fallback, m_earlierWords, camera);
    if (m_path.isEmpty() || m_photo.copy > 1)
        return;

    const qint64 theirLead = FileIdentity::of(m_path).date - FileIdentity::of(m_photo.sidecar()).date;
    std::optional<Annotations> seen = noteIn(own, "seen");
    const std::optional<Annotations> sent = noteIn(own, "sent");
    if (!seen || !sent) {
        compareFirst(own, theirLead);
        return;
    }
    m_sent = *sent;
    if (!hasTree(own)) {
        addParents(*seen, m_theirs.keywords, m_earlierWords);
        addParents(m_sent, m_theirs.keywords, m_earlierWords);
    }
    // Where other programs have changed a mark in both files, the newer file has it.
    if (theirLead < 0 && m_stored.rating != m_sent.rating)
        seen->rating = m_theirs.rating;
    if (theirLead < 0 && m_stored.label != m_sent.label)
        seen->label = m_theirs.label;
    applyChange(*seen, m_theirs, m_current);
    applyChange(*seen, m_theirs, m_sent);
}

// With no notes, only the files' dates tell which is newer. They are weak evidence, so neither side loses a mark to an
// empty one, and none in IMG_1.xmp is replaced until the user changes it.
void SharedMarks::compareFirst(const XmpPacket &own, qint64 theirLead)
{
    // Files that are copied together get dates a moment apart. If the sidecar has a note, IMG_1.xmp came after it.
    constexpr qint64 moment = 2000;
    if (theirLead >= (hasLabelNote(own) ? 0 : moment)) {
        // A word that gets its parents back is not there twice.
        const QSet<QString> theirs(m_theirs.keywords.begin(), m_theirs.keywords.end());
        const QSet<QString> inBranches = leavesOf(m_theirs.keywords) - theirs;
        if (!hasTree(own))
            m_current.keywords.removeIf([&](const QString &keyword) {
                return inBranches.contains(leafOf(keyword)) && !theirs.contains(keyword);
            });
        applyChange({}, m_theirs, m_current);
    }
    m_sent = m_current;
    if (m_fallback.rating == 0)
        m_sent.rating = 0;
    if (m_fallback.label == ColourLabel::None)
        m_sent.label = ColourLabel::None;
    const QSet<QString> leaves = leavesOf(m_fallback.keywords);
    m_sent.keywords.removeIf([&](const QString &keyword) { return !leaves.contains(leafOf(keyword)); });
}

bool SharedMarks::send(const Annotations &wanted, XmpPacket &own) const
{
    if (m_photo.copy > 1 && !wanted.keywords.filter("|").isEmpty() && !QFileInfo::exists(m_photo.sidecar()))
        startFromOriginalsWords(m_photo.path, m_fallback.keywords, m_earlierWords, wanted.keywords, own);
    if (m_path.isEmpty()) {
        // They still hold for a file that is damaged now, but not for a new one.
        if (std::ranges::none_of(m_photo.sharedSidecars(), qOverload<const QString &>(&QFileInfo::exists))) {
            own.remove(markNotes, "seen");
            own.remove(markNotes, "sent");
        }
        return false;
    }
    if (m_photo.copy > 1) {
        storeAllMarks(wanted, own);
        return false;
    }

    Annotations next = m_fallback;
    applyChange(m_sent, wanted, next);
    const bool differs = next != m_fallback;
    const bool isWritten = differs && !isReadOnly(m_photo.sidecar()) && write(wanted);
    Annotations seen = m_theirs;
    if (isWritten) {
        applyChange(m_fallback, next, seen);
        if (next.keywords != m_fallback.keywords)
            seen.keywords = next.keywords;
    }
    storeNote(own, "seen", seen);
    storeNote(own, "sent", differs && !isWritten ? m_sent : wanted);
    return isWritten;
}

// The file is read again, as its owner knows nothing of our lock and an edit may have taken a while.
bool SharedMarks::write(const Annotations &wanted) const
{
    storeMarksOfCopies(m_photo.path, m_fallback);
    bool isWritten = false;
    failureOf([&] {
        const QByteArray bytes = readXmpBytes(m_path);
        if (bytes.trimmed().isEmpty())
            return;
        XmpPacket packet(bytes);
        const Annotations before = annotationsOver(packet, m_embedded, m_embeddedWords);
        Annotations after = before;
        applyChange(m_sent, wanted, after);
        storeAnnotations(packet, before, after);
        writeXmpBytes(m_path, splicedXmp(bytes, packet));
        isWritten = true;
    });
    return isWritten;
}

} // namespace calotype
