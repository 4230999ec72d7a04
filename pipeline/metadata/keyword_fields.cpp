#include "pipeline/metadata/keyword_fields.h"

#include "pipeline/metadata/xmp_schemas.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace calotype {
namespace {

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

} // namespace

const std::vector<KeywordField> &KeywordField::all()
{
    using enum Role;
    using namespace schemas;
    static const std::vector<KeywordField> fields = [] {
        const XmpSchema acdsee{"acdsee", "http://ns.acdsee.com/iptc/1.0/"};
        std::vector<KeywordField> list{
            {lightroom, "hierarchicalSubject", Tree},
            {digiKam, "TagsList", Tree, '/'},
            {lightroom, "weightedFlatSubject"},
            {acdsee, "keywords"},
            {acdsee, "categories", Copy, '|', Form::Categories},
            {{"pdf", "http://ns.adobe.com/pdf/1.3/"}, "Keywords", Copy, '|', Form::Text},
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
    return fields;
}

std::span<const KeywordField> KeywordField::trees()
{
    return std::span(all()).first(2);
}

QStringList KeywordField::branchesIn(const XmpPacket &packet) const
{
    if (form == Form::Array)
        return packet.items(schema, name);
    const QString text = packet.text(schema, name).value_or(QString());
    static const QRegularExpression between(R"(\s*[,;]\s*)");
    return form == Form::Text ? text.split(between, Qt::SkipEmptyParts) : branchesOfCategories(text);
}

void KeywordField::store(XmpPacket &packet, const QStringList &branches) const
{
    if (form == Form::Array)
        packet.setItems(schema, name,
                        packet.property(schema, name).value_or(XmpValue{.form = XmpValue::Form::Bag}).form, branches);
    else
        packet.setText(schema, name, form == Form::Text ? branches.join(", ") : categoriesOf(branches));
}

QStringList KeywordField::levelsOf(const QString &branch, const QSet<QString> &known) const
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

QStringList KeywordField::leavesIn(const XmpPacket &packet, const QSet<QString> &known) const
{
    QStringList leaves;
    for (const QString &branch : branchesIn(packet))
        leaves += levelsOf(branch, known).last();
    leaves.removeAll(QString());
    leaves.removeDuplicates();
    return leaves;
}

void KeywordField::remove(XmpPacket &packet, const QSet<QString> &gone, const QSet<QString> &staying) const
{
    const QStringList old = branchesIn(packet);
    const QSet<QString> known = gone + staying;
    QStringList branches;
    for (const QString &branch : old) {
        QStringList levels = levelsOf(branch, known);
        const bool losesLeaf = gone.contains(levels.last());
        if (levels.removeIf([&](const QString &level) { return gone.contains(level); }) == 0)
            branches += branch;
        else if (!levels.isEmpty() && (!losesLeaf || staying.contains(levels.last())))
            branches += levels.join(separator);
    }
    if (branches != old) {
        branches.removeDuplicates();
        store(packet, branches);
    }
}

} // namespace calotype
