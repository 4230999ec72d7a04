#pragma once

#include <QMap>
#include <QSet>
#include <QStringList>

// A keyword is a word with its parents, if it has any: Places|France|Paris. The standard field has only words, and
// programs keep the branches in trees of their own.
namespace calotype {

class XmpPacket;

// From what a user types: commas between keywords, and | or > between levels. A > counts only between two spaces or
// two letters, so that ">100mm" and "a -> b" stay words.
QStringList parseKeywords(const QString &text);
// Places > France > Paris.
QString keywordText(const QString &keyword);
// Its last word.
QString leafOf(const QString &keyword);

// The words of the standard field, each with the parents that a tree gives it, or else `fallback`. A word that is there
// only as a parent is no keyword itself. Without the standard field: `fallback`, and the trees' branches.
// `earlierWords` are in the standard field of the files that `fallback` is from: a parent among them that this packet's
// lacks has been removed.
QStringList keywordsIn(const XmpPacket &packet, const QStringList &fallback, const QStringList &earlierWords = {});
// Sets the standard field, and has its copies and trees follow the change. Lists of people and the like are left alone.
void storeKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after);
// For our own sidecar, so that an export can leave their words out of those lists too.
void noteRemovedKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after);

// Programs differ in whether parents are in the standard field too. An export has them as the photo's files do.
class ExportedKeywords {
public:
    // What the photo says of itself, and then each sidecar.
    void add(const XmpPacket &packet);
    // Those that the standard field is to have.
    QStringList words(const QStringList &keywords) const;
    // Into the export's packet. Returns the words that the photo has had and no longer has, which then are in none of
    // the fields that are known.
    QStringList store(XmpPacket &packet, const QStringList &keywords) const;

private:
    struct File {
        QSet<QString> words; // The standard field, as of that file.
        bool hasTree = false;
    };

    QStringList wordsFor(const QString &keyword) const;

    QStringList m_keywords;
    QStringList m_lastWords;
    QStringList m_earlierWords;
    QList<File> m_files;
    QMap<QString, QStringList> m_atTree; // By a tree's name, the keywords as of the last file that had it.
    QStringList m_everHad;
};

} // namespace calotype
