#include "pipeline/metadata/keywords.h"

#include "pipeline/metadata/keyword_fields.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace calotype {
namespace {

using namespace schemas;
using Role = KeywordField::Role;

QSet<QString> setOf(const QStringList &list)
{
    return {list.begin(), list.end()};
}

QStringList tidied(QStringList list)
{
    list.removeAll(QString());
    list.removeDuplicates();
    return list;
}

QStringList without(QStringList list, const QSet<QString> &unwanted)
{
    list.removeIf([&](const QString &item) { return unwanted.contains(item); });
    return list;
}

bool hasParents(const QString &keyword)
{
    return keyword.contains('|');
}

QSet<QString> leavesOf(const QSet<QString> &keywords)
{
    QSet<QString> leaves;
    for (const QString &keyword : keywords)
        leaves += leafOf(keyword);
    return leaves;
}

// Every level. A keyword counts whole too, since the standard field may have a word with a bar in it.
QStringList wordsOf(const QStringList &keywords)
{
    return tidied(keywords.join('|').split('|') + keywords);
}

QString keywordOf(const KeywordField &tree, const QString &branch, const QSet<QString> &known)
{
    QStringList levels = tree.levelsOf(branch, known);
    levels.removeAll(QString());
    return levels.join('|');
}

// Those of the standard field. Without that, `fallback` and the leaves of the trees.
QStringList wordsIn(const XmpPacket &packet, QStringList fallback)
{
    if (packet.property(dublinCore, "subject"))
        return packet.items(dublinCore, "subject");
    for (const KeywordField &tree : KeywordField::trees())
        fallback += tree.leavesIn(packet, setOf(fallback));
    return tidied(fallback);
}

// For each of the words that is a leaf, its keywords in the first tree that has it.
QHash<QString, QStringList> branchesByLeaf(const XmpPacket &packet, const QSet<QString> &words,
                                           const QStringList &fallback, const QStringList &earlierWords)
{
    QHash<QString, QStringList> all;
    const auto add = [&](const QStringList &keywords) {
        QHash<QString, QStringList> found;
        for (const QString &keyword : keywords)
            if (const QString leaf = leafOf(keyword); words.contains(leaf) && !all.contains(leaf))
                found[leaf] += keyword;
        all.insert(found);
    };
    for (const KeywordField &tree : KeywordField::trees()) {
        QStringList keywords;
        for (const QString &branch : tree.branchesIn(packet))
            keywords += keywordOf(tree, branch, words);
        add(keywords);
    }
    if (std::ranges::any_of(fallback, hasParents) && !KeywordField::trees().front().isIn(packet)) {
        QSet<QString> removed = setOf(packet.items(markNotes, "removed"));
        if (packet.property(dublinCore, "subject"))
            removed += setOf(earlierWords);
        removed -= words;
        QStringList keywords;
        for (const QString &keyword : fallback)
            if (words.contains(leafOf(keyword)))
                keywords += without(keyword.split('|'), removed).join('|');
        add(keywords);
    }
    return all;
}

// A branch whose leaf is not in the standard field is none of the keywords. It stays, as long as that is so. So does
// one whose leaf is among `untouched`, whatever parents it has here.
void storeTree(XmpPacket &packet, const KeywordField &tree, const QStringList &keywords, const QSet<QString> &known,
               const QSet<QString> &untouched)
{
    const QStringList old = tree.branchesIn(packet);
    QSet<QString> missing = setOf(keywords);
    QSet<QString> settled;
    QStringList branches;
    for (const QString &branch : old) {
        const QString keyword = keywordOf(tree, branch, known);
        const QString leaf = leafOf(keyword);
        if (untouched.contains(leaf))
            settled += leaf;
        if (missing.remove(keyword) || !known.contains(leaf) || untouched.contains(leaf))
            branches += branch;
    }
    for (QString keyword : keywords)
        if (missing.contains(keyword) && !settled.contains(leafOf(keyword)))
            branches += keyword.replace('|', tree.separator);
    if (branches != old || !tree.isIn(packet))
        tree.store(packet, branches);
}

// Gives a tree the branches that have been made or moved since it held `before`.
void moveBranches(XmpPacket &packet, const KeywordField &tree, const QStringList &before, const QStringList &after,
                  const QSet<QString> &words)
{
    const QSet<QString> gone = setOf(before) - setOf(after);
    QStringList added = without(after, setOf(before));
    QHash<QString, QString> moved; // By their leaves.
    for (const QString &keyword : std::views::reverse(added))
        moved[leafOf(keyword)] = keyword;
    const QStringList old = tree.branchesIn(packet);
    QStringList branches;
    for (const QString &branch : old) {
        const QString keyword = keywordOf(tree, branch, words);
        if (!gone.contains(keyword) || !words.contains(leafOf(keyword)))
            branches += branch;
        else if (moved.contains(leafOf(keyword)))
            branches += moved.value(leafOf(keyword)).replace('|', tree.separator);
    }
    for (QString &keyword : added)
        if (hasParents(keyword) && !words.contains(keyword))
            branches += keyword.replace('|', tree.separator);
    if (branches != old)
        tree.store(packet, tidied(branches));
}

// Those that it has on no level.
void addWords(XmpPacket &packet, const KeywordField &tree, const QStringList &words, const QSet<QString> &known)
{
    const QStringList old = tree.branchesIn(packet);
    QSet<QString> present;
    for (const QString &branch : old)
        present += setOf(tree.levelsOf(branch, known));
    if (const QStringList added = without(words, present); !added.isEmpty())
        tree.store(packet, old + added);
}

} // namespace

QStringList parseKeywords(const QString &text)
{
    static const QRegularExpression between(R"(\||(?<=\S)\s+>\s+(?=\S)|(?<=[\p{L}\p{M}])>(?=\p{L}))");
    QStringList keywords;
    for (const QString &typed : text.split(',')) {
        QStringList levels;
        for (const QString &level : typed.split(between))
            levels += level.trimmed();
        levels.removeAll(QString());
        keywords += levels.join('|');
    }
    return tidied(keywords);
}

QString keywordText(const QString &keyword)
{
    return QString(keyword).replace('|', " > ");
}

QString leafOf(const QString &keyword)
{
    return keyword.mid(keyword.lastIndexOf('|') + 1);
}

QStringList keywordsIn(const XmpPacket &packet, const QStringList &fallback, const QStringList &earlierWords)
{
    const QStringList words = wordsIn(packet, fallback);
    if (words.isEmpty())
        return {};
    const QHash<QString, QStringList> branches = branchesByLeaf(packet, setOf(words), fallback, earlierWords);
    QSet<QString> levels;
    for (const QStringList &keywords : branches)
        levels += setOf(keywords.join('|').split('|'));
    QStringList keywords;
    for (const QString &word : words)
        keywords += branches.value(word, levels.contains(word) ? QStringList() : QStringList(word));
    return tidied(keywords);
}

// A word's new parents go into the standard field, as with Lightroom and darktable. Those that it had stay as they
// were.
void storeKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after)
{
    const QSet<QString> had = setOf(before);
    const QSet<QString> old = setOf(packet.items(dublinCore, "subject"));
    const auto isBranch = [&](const QString &keyword) { return hasParents(keyword) && !old.contains(keyword); };
    QSet<std::pair<QString, QString>> hadAbove; // A level, and the leaf under it.
    for (const QString &keyword : before)
        for (const QString &level : keyword.split('|'))
            hadAbove.insert({level, leafOf(keyword)});
    QStringList leaves;
    QStringList parents;
    QStringList inTrees;
    for (const QString &keyword : after) {
        leaves += isBranch(keyword) ? leafOf(keyword) : keyword;
        if (isBranch(keyword) || !hasParents(keyword))
            inTrees += keyword;
        for (const QString &level : isBranch(keyword) ? keyword.split('|') : QStringList())
            if (!hadAbove.contains({level, leafOf(keyword)}) || old.contains(level))
                parents += level;
    }
    const QStringList words = tidied(leaves + parents);
    packet.setItems(dublinCore, "subject", XmpValue::Form::Bag, words);

    const QSet<QString> known = setOf((before + after).join('|').split('|'));
    const QSet<QString> gone = (known + (had & old)) - setOf(wordsOf(after));
    const bool needsTree = std::ranges::any_of(before + after, isBranch);
    const QSet<QString> has = setOf(after);
    const QSet<QString> untouched = leavesOf(has) - leavesOf(had - has) - leavesOf(has - had);
    for (const KeywordField &field : KeywordField::all()) {
        const bool isFirst = field.schema.uri == lightroom.uri; // It is read before any other, so it must be exact.
        if (field.role == Role::Copy)
            field.remove(packet, gone, setOf(leaves));
        else if (field.role == Role::Tree && (field.isIn(packet) || (needsTree && isFirst)))
            storeTree(packet, field, inTrees, known, isFirst ? QSet<QString>() : untouched);
    }
}

void noteRemovedKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after)
{
    const QStringList noted = packet.items(markNotes, "removed");
    const QSet<QString> kept = setOf(wordsOf(after));
    const QStringList removed = tidied(without(noted + before.join('|').split('|'), kept));
    if (removed.isEmpty() && !noted.isEmpty())
        packet.remove(markNotes, "removed");
    else if (removed != noted)
        packet.setItems(markNotes, "removed", XmpValue::Form::Bag, removed);
}

void ExportedKeywords::add(const XmpPacket &packet)
{
    m_keywords = keywordsIn(packet, m_keywords, m_earlierWords);
    m_lastWords = wordsIn(packet, m_lastWords);
    m_files += File{setOf(m_lastWords), KeywordField::trees().front().isIn(packet)};
    const QStringList standard = packet.items(dublinCore, "subject");
    m_earlierWords += standard;
    m_everHad += standard + packet.items(markNotes, "removed");
    for (const KeywordField &field : KeywordField::all()) {
        if (field.role != Role::Other)
            m_everHad += field.leavesIn(packet, setOf(standard));
        if (field.role == Role::Tree && field.isIn(packet))
            m_atTree[field.name] = m_keywords;
    }
}

// As the last file that has its leaf has them. A sidecar that has only taken a branch over has just the leaf in the
// standard field, so the file before counts too.
QStringList ExportedKeywords::wordsFor(const QString &keyword) const
{
    if (!hasParents(keyword))
        return {keyword};
    const QStringList levels = keyword.split('|');
    QSet<QString> stored;
    for (const File &file : std::views::reverse(m_files)) {
        if (stored.isEmpty() && file.words.contains(keyword))
            return {keyword};
        if (!file.words.contains(levels.last()))
            continue;
        for (const QString &level : levels)
            if (file.words.contains(level))
                stored += level;
        if (!file.hasTree)
            break;
    }
    return stored.isEmpty() ? levels : without(levels, setOf(levels) - stored);
}

QStringList ExportedKeywords::words(const QStringList &keywords) const
{
    if (std::ranges::none_of(keywords, hasParents))
        return keywords;
    QStringList all;
    for (const QString &keyword : keywords)
        all += wordsFor(keyword);
    return tidied(without(m_lastWords, setOf(m_lastWords) - setOf(all)) + all); // In the order that they have there.
}

QStringList ExportedKeywords::store(XmpPacket &packet, const QStringList &keywords) const
{
    const QStringList old = packet.items(dublinCore, "subject");
    const QStringList words = this->words(keywords);
    const QSet<QString> kept = setOf(words);
    const QStringList removed = tidied(without(m_everHad + old, kept));
    if (words != old || words.isEmpty())
        packet.setItems(dublinCore, "subject", XmpValue::Form::Bag, words);
    for (const KeywordField &field : KeywordField::all()) {
        if (field.role == Role::Tree && (field.isIn(packet) || field.schema.uri == lightroom.uri))
            moveBranches(packet, field, m_atTree.value(field.name, m_keywords), keywords, kept);
        if (field.role != Role::Other)
            field.remove(packet, setOf(old) - kept, kept);
        if (field.role == Role::Tree && field.isIn(packet))
            addWords(packet, field, without(words, setOf(old)), kept);
        field.remove(packet, setOf(removed), kept);
    }
    return removed;
}

} // namespace calotype
