#include "pipeline/edit/json_fields.h"

#include "pipeline/core/error.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

double rounded(double number, Range range, JsonFields::Digits digits)
{
    constexpr double steps = 1e5; // A tenth of a pixel in a photo of 60 megapixels.
    if (digits == JsonFields::Digits::Few)
        number = std::round(number * steps) / steps;
    return std::isnan(number) ? range.low : std::clamp(number, range.low, range.high);
}

std::vector<JsonNode> numbersIn(const JsonNode &list, int count)
{
    if (list.value().toArray().size() != count)
        list.refuse(Text::tr("a list of %n numbers is expected", nullptr, count));
    return list.items();
}

QJsonArray toJson(QPointF point, Range range, JsonFields::Digits digits)
{
    return {rounded(point.x(), range, digits), rounded(point.y(), range, digits)};
}

} // namespace

JsonNode JsonNode::parse(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        calotype::refuse(Text::tr("it is not JSON: %1 at character %2").arg(error.errorString()).arg(error.offset));
    const JsonNode root(document.isObject() ? document.object() : QJsonValue());
    return JsonNode(root.object());
}

bool JsonNode::isEmpty() const
{
    return isNull() || (m_value.isArray() && m_value.toArray().isEmpty());
}

QJsonObject JsonNode::object() const
{
    if (!m_value.isObject())
        refuse(Text::tr("an object, in braces, is expected"));
    return m_value.toObject();
}

JsonNode JsonNode::operator[](const QString &key) const
{
    return JsonNode(object().value(key), m_path.isEmpty() ? key : m_path + '.' + key);
}

void JsonNode::allowOnly(const QStringList &keys) const
{
    for (const QString &key : object().keys())
        if (!keys.contains(key))
            refuse(Text::tr("'%1' is not one of %2").arg(key.simplified(), keys.join(", ")));
}

std::vector<JsonNode> JsonNode::items() const
{
    if (!m_value.isArray())
        refuse(Text::tr("a list is expected"));
    const QJsonArray array = m_value.toArray();
    std::vector<JsonNode> nodes;
    nodes.reserve(array.size());
    // JsonFields names its members itself, and so its long lists of points need no paths.
    for (const auto &item : array)
        nodes.emplace_back(item, m_path.isEmpty() ? QString() : m_path + '[' + QString::number(nodes.size()) + ']');
    return nodes;
}

std::vector<JsonNode> JsonNode::items(int least, int most) const
{
    if (const qsizetype size = m_value.toArray().size(); !m_value.isArray() || size < least || size > most) {
        if (least == most)
            refuse(Text::tr("a list of %1 is expected").arg(most));
        refuse(least == 0 ? Text::tr("a list of at most %1 is expected").arg(most)
                          : Text::tr("a list of %1 to %2 is expected").arg(least).arg(most));
    }
    return items();
}

bool JsonNode::flag() const
{
    if (!m_value.isBool())
        refuse(Text::tr("true or false is expected"));
    return m_value.toBool();
}

double JsonNode::number(Range range) const
{
    if (!m_value.isDouble() || m_value.toDouble() < range.low || m_value.toDouble() > range.high)
        refuse(Text::tr("a number from %1 to %2 is expected").arg(toText(range.low), toText(range.high)));
    return m_value.toDouble();
}

QPointF JsonNode::point(Range range) const
{
    const std::vector<JsonNode> pair = numbersIn(*this, 2);
    return {pair[0].number(range), pair[1].number(range)};
}

QString JsonNode::text() const
{
    if (m_value.toString().isEmpty())
        refuse(Text::tr("text is expected"));
    return m_value.toString();
}

QString JsonNode::textOrEmpty() const
{
    return isNull() || m_value.isString() ? m_value.toString() : text();
}

int JsonNode::choice(const QStringList &names) const
{
    const qsizetype index = names.indexOf(m_value.toString());
    if (index < 0)
        refuse(Text::tr("one of %1 is expected").arg(names.join(", ")));
    return int(index);
}

void JsonNode::refuse(const QString &reason) const
{
    if (m_path.isEmpty())
        calotype::refuse(reason);
    calotype::refuse(m_value.isUndefined() ? Text::tr("%1 is missing").arg(m_path) : m_path + ": " + reason);
}

void JsonFields::read(const QString &text, const List &list, qsizetype maxLength)
{
    if (text.isEmpty())
        return;
    if (text.size() > maxLength)
        refuse(Text::tr("it is longer than %n characters", nullptr, int(maxLength)));
    readObject(JsonNode::parse(text.toUtf8()), list);
}

void JsonFields::readObject(const JsonNode &node, const List &list)
{
    JsonFields fields;
    fields.m_object = node.object();
    fields.m_reads = true;
    list(fields);
    node.allowOnly(fields.m_known);
}

QString JsonFields::write(const List &list, Digits digits)
{
    JsonFields fields;
    fields.m_digits = digits;
    list(fields);
    return QString::fromUtf8(QJsonDocument(fields.m_object).toJson(QJsonDocument::Compact));
}

void JsonFields::exchange(const QString &key, const std::function<void(const JsonNode &)> &reader,
                          const std::function<QJsonValue()> &writer)
{
    m_known += key;
    if (!m_reads)
        m_object.insert(key, writer());
    else if (m_object.contains(key))
        withErrorContext(key, [&] { reader(JsonNode(m_object.value(key))); });
}

void JsonFields::require(const QString &key) const
{
    if (m_reads && !m_object.contains(key))
        refuse(Text::tr("'%1' is missing").arg(key));
}

void JsonFields::text(const QString &key, QString &value)
{
    const auto reader = [&](const JsonNode &json) { value = json.text(); };
    exchange(key, reader, [&] { return value; });
}

void JsonFields::flag(const QString &key, bool &value, bool always)
{
    const auto reader = [&](const JsonNode &json) { value = json.flag(); };
    exchange(key, reader, [&] { return value || always ? QJsonValue(value) : QJsonValue(QJsonValue::Undefined); });
}

void JsonFields::number(const QString &key, double &value, Range range)
{
    exchange(
        key, [&](const JsonNode &json) { value = json.number(range); },
        [&] { return rounded(value, range, m_digits); });
}

void JsonFields::numbers(const QString &key, std::span<double> values, Range range)
{
    const auto reader = [&](const JsonNode &json) {
        std::ranges::transform(numbersIn(json, int(values.size())), values.begin(),
                               [&](const JsonNode &item) { return item.number(range); });
    };
    exchange(key, reader, [&] {
        QJsonArray array;
        for (const double value : values)
            array += rounded(value, range, m_digits);
        return array;
    });
}

void JsonFields::point(const QString &key, QPointF &value, Range range)
{
    exchange(
        key, [&](const JsonNode &json) { value = json.point(range); }, [&] { return toJson(value, range, m_digits); });
}

void JsonFields::points(const QString &key, std::vector<QPointF> &values, Range range)
{
    const auto reader = [&](const JsonNode &json) {
        if (json.value().toArray().isEmpty())
            refuse(Text::tr("a list of one or more points is expected"));
        for (const JsonNode &pair : json.items())
            values.push_back(pair.point(range));
    };
    exchange(key, reader, [&] {
        QJsonArray array;
        for (const QPointF value : values)
            array.append(toJson(value, range, m_digits));
        return array;
    });
}

void JsonFields::anyPoints(const QString &key, std::vector<QPointF> &values, Range range, int most)
{
    if (count(key, int(values.size()), most) > 0)
        points(key, values, range);
    else
        m_known += key;
}

void JsonFields::anyNumbers(const QString &key, std::vector<double> &values, Range range)
{
    values.resize(count(key, int(values.size()), std::numeric_limits<int>::max()));
    if (!values.empty())
        numbers(key, values, range);
    else
        m_known += key;
}

int JsonFields::index(const QString &key, int value, const QStringList &names)
{
    const auto reader = [&](const JsonNode &json) { value = json.choice(names); };
    exchange(key, reader, [&] { return names[value]; });
    return value;
}

int JsonFields::count(const QString &key, int present, int most) const
{
    if (!m_reads)
        return present;
    if (!m_object.contains(key))
        return 0;
    return withErrorContext(key, [&] { return int(JsonNode(m_object.value(key)).items(0, most).size()); });
}

void JsonFields::each(const QString &key, int items, const std::function<void(JsonFields &, int)> &list)
{
    m_known += key;
    QJsonArray array = m_object.value(key).toArray();
    for (int item = 0; item < items; ++item) {
        if (m_reads) {
            withErrorContext(key + ' ' + QString::number(item + 1), [&] {
                readObject(JsonNode(array.at(item)), [&](JsonFields &fields) { list(fields, item); });
            });
        } else {
            JsonFields fields;
            fields.m_digits = m_digits;
            list(fields, item);
            array += fields.m_object;
        }
    }
    if (!m_reads)
        m_object.insert(key, array);
}

} // namespace calotype
