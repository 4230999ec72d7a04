#include "pipeline/edit/json_fields.h"

#include "pipeline/core/error.h"

#include <QJsonDocument>

#include <cmath>

namespace calotype {
namespace {

double numberFrom(const QJsonValue &value, Range range)
{
    if (!value.isDouble() || value.toDouble() < range.low || value.toDouble() > range.high)
        refuse(Text::tr("a number from %1 to %2 is expected").arg(toText(range.low), toText(range.high)));
    return value.toDouble();
}

double rounded(double number, Range range, JsonFields::Digits digits)
{
    constexpr double steps = 1e5; // A tenth of a pixel in a photo of 60 megapixels.
    if (digits == JsonFields::Digits::Few)
        number = std::round(number * steps) / steps;
    return std::isnan(number) ? range.low : std::clamp(number, range.low, range.high);
}

QJsonArray arrayFrom(const QJsonValue &value, qsizetype size)
{
    if (!value.isArray() || value.toArray().size() != size)
        refuse(Text::tr("a list of %n numbers is expected", nullptr, int(size)));
    return value.toArray();
}

QPointF pointFrom(const QJsonValue &value, Range range)
{
    const QJsonArray pair = arrayFrom(value, 2);
    return {numberFrom(pair[0], range), numberFrom(pair[1], range)};
}

QJsonArray toJson(QPointF point, Range range, JsonFields::Digits digits)
{
    return {rounded(point.x(), range, digits), rounded(point.y(), range, digits)};
}

} // namespace

void JsonFields::read(const QString &text, const List &list, qsizetype maxLength)
{
    if (text.isEmpty())
        return;
    if (text.size() > maxLength)
        refuse(Text::tr("it is longer than %n characters", nullptr, int(maxLength)));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (document.isNull())
        refuse(Text::tr("it is not JSON: %1 at character %2").arg(error.errorString()).arg(error.offset));
    readObject(document.isObject() ? document.object() : QJsonValue(), list);
}

void JsonFields::readObject(const QJsonValue &value, const List &list)
{
    if (!value.isObject())
        refuse(Text::tr("an object, in braces, is expected"));
    JsonFields fields;
    fields.m_object = value.toObject();
    fields.m_reads = true;
    list(fields);
    for (const QString &key : fields.m_object.keys())
        if (!fields.m_known.contains(key))
            refuse(Text::tr("'%1' is not one of %2").arg(key.simplified(), fields.m_known.join(", ")));
}

QString JsonFields::write(const List &list, Digits digits)
{
    JsonFields fields;
    fields.m_digits = digits;
    list(fields);
    return QString::fromUtf8(QJsonDocument(fields.m_object).toJson(QJsonDocument::Compact));
}

void JsonFields::exchange(const QString &key, const std::function<void(const QJsonValue &)> &reader,
                          const std::function<QJsonValue()> &writer)
{
    m_known += key;
    if (!m_reads)
        m_object.insert(key, writer());
    else if (m_object.contains(key))
        withErrorContext(key, [&] { reader(m_object.value(key)); });
}

void JsonFields::require(const QString &key) const
{
    if (m_reads && !m_object.contains(key))
        refuse(Text::tr("'%1' is missing").arg(key));
}

void JsonFields::text(const QString &key, QString &value)
{
    const auto reader = [&](const QJsonValue &json) {
        value = json.toString();
        if (value.isEmpty())
            refuse(Text::tr("a text is expected"));
    };
    exchange(key, reader, [&] { return value; });
}

void JsonFields::flag(const QString &key, bool &value)
{
    const auto reader = [&](const QJsonValue &json) {
        if (!json.isBool())
            refuse(Text::tr("true or false is expected"));
        value = json.toBool();
    };
    exchange(key, reader, [&] { return value ? QJsonValue(true) : QJsonValue(QJsonValue::Undefined); });
}

void JsonFields::number(const QString &key, double &value, Range range)
{
    exchange(
        key, [&](const QJsonValue &json) { value = numberFrom(json, range); },
        [&] { return rounded(value, range, m_digits); });
}

void JsonFields::numbers(const QString &key, std::span<double> values, Range range)
{
    const auto reader = [&](const QJsonValue &json) {
        const QJsonArray array = arrayFrom(json, std::ssize(values));
        for (int item = 0; item < array.size(); ++item)
            values[item] = numberFrom(array[item], range);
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
        key, [&](const QJsonValue &json) { value = pointFrom(json, range); },
        [&] { return toJson(value, range, m_digits); });
}

void JsonFields::points(const QString &key, std::vector<QPointF> &values, Range range)
{
    const auto reader = [&](const QJsonValue &json) {
        const QJsonArray array = json.toArray();
        if (array.isEmpty())
            refuse(Text::tr("a list of one or more points is expected"));
        for (const auto &pair : array)
            values.push_back(pointFrom(pair, range));
    };
    exchange(key, reader, [&] {
        QJsonArray array;
        for (const QPointF value : values)
            array.append(toJson(value, range, m_digits));
        return array;
    });
}

int JsonFields::index(const QString &key, int value, const QStringList &names)
{
    const auto reader = [&](const QJsonValue &json) {
        value = int(names.indexOf(json.toString()));
        if (value < 0)
            refuse(Text::tr("one of %1 is expected").arg(names.join(", ")));
    };
    exchange(key, reader, [&] { return names[value]; });
    return value;
}

int JsonFields::count(const QString &key, int present, int most) const
{
    if (!m_reads)
        return present;
    const QJsonValue json = m_object.value(key);
    if (!json.isUndefined() && (!json.isArray() || json.toArray().size() > most))
        refuse(Text::tr("%1: a list of at most %2 is expected").arg(key).arg(most));
    return int(json.toArray().size());
}

void JsonFields::each(const QString &key, int items, const std::function<void(JsonFields &, int)> &list)
{
    m_known += key;
    QJsonArray array = m_object.value(key).toArray();
    for (int item = 0; item < items; ++item) {
        if (m_reads) {
            withErrorContext(key + ' ' + QString::number(item + 1),
                             [&] { readObject(array.at(item), [&](JsonFields &fields) { list(fields, item); }); });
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
