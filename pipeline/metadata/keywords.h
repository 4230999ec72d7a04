#pragma once

#include <QMap>
#include <QStringList>

// A keyword is a word with its parents, if it has any: Places|France|Paris. The standard field has only words, and
// programs keep the branches in trees of their own.
namespace calotype {

class XmpPacket;

// From what a user types: commas between keywords, and > or | between levels.
QStringList parseKeywords(const QString &text);
// Places > France > Paris.
QString keywordText(const QString &keyword);

// The words of the standard field, each with the parents that a tree gives it, or else `fallback`. A word that is there
// only as a parent is no keyword itself. Without the standard field: `fallback`, and the trees' branches.
QStringList keywordsIn(const XmpPacket &packet, const QStringList &fallback);
// Sets the standard field, and has its copies and trees follow the change. Lists of people and the like are left alone.
void storeKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after);
// For our own sidecar, so that an export can leave their words out of those lists too.
void noteRemovedKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after);

// Programs differ in whether parents are in the standard field too. An export has them as the photo's files do.
class ExportedKeywords {
public:
    // What the photo says of itself, and then each sidecar.
    void add(const XmpPacket &packet);
    // Into the export's packet. Returns the words that the photo has had and no longer has, which then are in none of
    // the fields that are known.
    QStringList store(XmpPacket &packet, const QStringList &keywords) const;

private:
    struct File {
        QStringList words; // The standard field, as of that file.
        bool hasTree = false;
    };

    QStringList lastWords() const { return m_files.value(m_files.size() - 1).words; }
    QStringList wordsFor(const QString &keyword) const;

    QStringList m_keywords;
    QList<File> m_files;
    QMap<QString, QStringList> m_atTree; // By a tree's name, the keywords as of the last file that had it.
    QStringList m_everHad;
};

} // namespace calotype
