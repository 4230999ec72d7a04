#include "pipeline/metadata/keywords.h"

#include "pipeline/metadata/xmp_schemas.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace calotype {
namespace {

using namespace schemas;

struct Field {
    enum class Form { Array, Text, Categories };
    enum class Role {
        Tree,  // Its program prefers it to the standard field, so new keywords go into it too.
        Copy,  // Of the keywords.
        Other, // Such as people, who need not be keywords but often are.
    };

    XmpSchema schema;
    QString name;
    Role role = Role::Copy;
    QChar separator = '|'; // Between the levels of a branch.
    Form form = Form::Array;
};

const std::vector<Field> &fields()
{
    using enum Field::Role;
    static const std::vector<Field> all = [] {
        const XmpSchema acdsee{"acdsee", "http://ns.acdsee.com/iptc/1.0/"};
        std::vector<Field> list{
            {lightroom, "hierarchicalSubject", Tree},
            {digiKam, "TagsList", Tree, '/'},
            {lightroom, "weightedFlatSubject"},
            {acdsee, "keywords"},
            {acdsee, "categories", Copy, '|', Field::Form::Categories},
            {{"pdf", "http://ns.adobe.com/pdf/1.3/"}, "Keywords", Copy, '|', Field::Form::Text},
            {photoshop, "SupplementalCategories", Other},
            {{"Iptc4xmpExt", "http://iptc.org/std/Iptc4xmpExt/2008-02-29/"}, "PersonInImage", Other}};
        // Windows has written it both ways.
        for (const QString &uri :
             QStringList{"http://ns.microsoft.com/photo/1.0", "http://ns.microsoft.com/photo/1.0/"})
            for (const QString &name : QStringList{"LastKeywordXMP", "LastKeywordIPTC"})
                list.push_back({{"MicrosoftPhoto", uri}, name, Copy, '/'});
        for (const XmpSchema &schema : {XmpSchema{"mediapro", "http://ns.iview-multimedia.com/mediapro/1.0/"},
                                        XmpSchema{"expressionmedia", "http://ns.microsoft.com/expressionmedia/1.0/"}}) {
            list.push_back({schema, "CatalogSets"});
            list.push_back({schema, "People", Other});
        }
        return list;
    }();
    return all;
}

// ACDSee has a tree as XML inside a text: <Categories><Category Assigned="0">Birds<Category Assigned="1">Wren...
QStringList branchesOfCategories(const QString &xml)
{
    QStringList branches;
    QStringList names;
    QList<bool> assigned;
    for (QXmlStreamReader reader(xml); !reader.atEnd(); reader.readNext()) {
        if (reader.isStartElement() && reader.name() == u"Category") {
            names += QString();
            assigned += reader.attributes().value("Assigned") != u"0";
        } else if (reader.isCharacters() && !names.isEmpty()) {
            names.last() += reader.text();
        } else if (reader.isEndElement() && reader.name() == u"Category") {
            if (assigned.takeLast())
                branches += names.join('|');
            names.removeLast();
        }
    }
    return branches;
}

QString categoriesOf(const QStringList &branches)
{
    std::vector<QStringList> paths;
    for (const QString &branch : branches)
        paths.push_back(branch.split('|'));
    std::ranges::sort(paths, [](const QStringList &first, const QStringList &second) {
        return std::ranges::lexicographical_compare(first, second);
    });

    QString xml;
    QXmlStreamWriter writer(&xml);
    writer.writeStartElement("Categories");
    QStringList open;
    for (const QStringList &path : paths) {
        for (; path.mid(0, open.size()) != open; open.removeLast())
            writer.writeEndElement();
        while (open.size() < path.size()) {
            open += path[open.size()];
            writer.writeStartElement("Category");
            writer.writeAttribute("Assigned", QString::number(int(open.size() == path.size())));
            writer.writeCharacters(open.last());
        }
    }
    for (qsizetype level = 0; level <= open.size(); ++level)
        writer.writeEndElement();
    return xml;
}

QStringList branchesIn(const XmpPacket &packet, const Field &field)
{
    if (field.form == Field::Form::Array)
        return packet.items(field.schema, field.name);
    const QString text = packet.text(field.schema, field.name).value_or(QString());
    static const QRegularExpression between(R"(\s*[,;]\s*)");
    return field.form == Field::Form::Text ? text.split(between, Qt::SkipEmptyParts) : branchesOfCategories(text);
}

void storeBranches(XmpPacket &packet, const Field &field, const QStringList &branches)
{
    if (field.form == Field::Form::Array)
        packet.setItems(field.schema, field.name, packet.property(field.schema, field.name)->form, branches);
    else
        packet.setText(field.schema, field.name,
                       field.form == Field::Form::Text ? branches.join(", ") : categoriesOf(branches));
}

// A keyword may have the separator in it, as AC/DC does. So levels that together make one of `known` stay together.
QStringList levelsOf(const QString &branch, QChar separator, const QSet<QString> &known)
{
    constexpr qsizetype mostParts = 8;
    const QStringList parts = branch.split(separator);
    QStringList levels;
    for (qsizetype first = 0; first < parts.size();) {
        qsizetype count = std::min(mostParts, parts.size() - first);
        while (count > 1 && !known.contains(parts.mid(first, count).join(separator)))
            --count;
        levels += parts.mid(first, count).join(separator).trimmed();
        first += count;
    }
    return levels;
}

QSet<QString> setOf(const QStringList &list)
{
    return {list.begin(), list.end()};
}

QStringList leavesIn(const XmpPacket &packet, const Field &field, const QSet<QString> &known)
{
    QStringList leaves;
    for (const QString &branch : branchesIn(packet, field))
        leaves += levelsOf(branch, field.separator, known).last();
    leaves.removeAll(QString());
    leaves.removeDuplicates();
    return leaves;
}

void addToTree(XmpPacket &packet, const Field &tree, const QSet<QString> &before, const QStringList &after)
{
    const QStringList old = branchesIn(packet, tree);
    const QSet<QString> known = setOf(after);
    QSet<QString> present = before;
    for (const QString &branch : old)
        present += setOf(levelsOf(branch, tree.separator, known));
    QStringList branches = old;
    for (const QString &keyword : after)
        if (!present.contains(keyword))
            branches += keyword;
    if (branches != old)
        storeBranches(packet, tree, branches);
}

void removeFrom(XmpPacket &packet, const Field &field, const QSet<QString> &gone, const QSet<QString> &staying)
{
    const QStringList old = branchesIn(packet, field);
    const QSet<QString> known = gone + staying;
    QStringList branches;
    for (const QString &branch : old) {
        QStringList levels = levelsOf(branch, field.separator, known);
        const bool losesLeaf = gone.contains(levels.last());
        if (levels.removeIf([&](const QString &level) { return gone.contains(level); }) == 0)
            branches += branch;
        else if (!levels.isEmpty() && (!losesLeaf || staying.contains(levels.last())))
            branches += levels.join(field.separator);
    }
    if (branches != old) {
        branches.removeDuplicates();
        storeBranches(packet, field, branches);
    }
}

} // namespace

QStringList keywordsIn(const XmpPacket &packet, QStringList fallback)
{
    if (packet.property(dublinCore, "subject"))
        return packet.items(dublinCore, "subject");
    for (const Field &field : fields())
        if (field.role == Field::Role::Tree)
            fallback += leavesIn(packet, field, setOf(fallback));
    fallback.removeDuplicates();
    return fallback;
}

QStringList keywordsInAnyField(const XmpPacket &packet)
{
    QStringList all = packet.items(dublinCore, "subject");
    const QSet<QString> standard = setOf(all);
    for (const Field &field : fields())
        if (field.role != Field::Role::Other)
            all += leavesIn(packet, field, standard);
    all += packet.items(markNotes, "removed");
    all.removeDuplicates();
    return all;
}

void storeKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after)
{
    packet.setItems(dublinCore, "subject", XmpValue::Form::Bag, after);
    for (const Field &field : fields()) {
        if (field.role == Field::Role::Other || !packet.property(field.schema, field.name))
            continue;
        removeFrom(packet, field, setOf(before) - setOf(after), setOf(after));
        if (field.role == Field::Role::Tree)
            addToTree(packet, field, setOf(before), after);
    }
}

void noteRemovedKeywords(XmpPacket &packet, const QStringList &before, const QStringList &after)
{
    const QStringList noted = packet.items(markNotes, "removed");
    const QSet<QString> kept = setOf(after);
    QStringList removed = noted + before;
    removed.removeIf([&](const QString &keyword) { return kept.contains(keyword); });
    removed.removeDuplicates();
    if (removed.isEmpty() && !noted.isEmpty())
        packet.remove(markNotes, "removed");
    else if (removed != noted)
        packet.setItems(markNotes, "removed", XmpValue::Form::Bag, removed);
}

void removeKeywords(XmpPacket &packet, const QStringList &removed, const QStringList &kept)
{
    for (const Field &field : fields())
        removeFrom(packet, field, setOf(removed), setOf(kept));
}

} // namespace calotype
