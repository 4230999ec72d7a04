#pragma once

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/parameter.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPointF>

#include <limits>
#include <span>

namespace calotype {

// A value in a JSON document, and the checks for it. A failed check throws a usage error that begins with the value's
// path, such as `data.base_density[3]`. Use it directly for a format that is only read, and JsonFields for the others.
class JsonNode {
public:
    // The text must hold an object.
    static JsonNode parse(const QByteArray &text);
    explicit JsonNode(QJsonValue value, QString path = {}) : m_value(std::move(value)), m_path(std::move(path)) {}

    const QJsonValue &value() const { return m_value; }
    bool isNull() const { return m_value.isUndefined() || m_value.isNull(); } // Or missing.
    bool isEmpty() const;                                                     // Null, or a list with no items.

    QJsonObject object() const;
    JsonNode operator[](const QString &key) const;
    void allowOnly(const QStringList &keys) const;

    std::vector<JsonNode> items() const;
    std::vector<JsonNode> items(int count) const { return items(count, count); }
    std::vector<JsonNode> items(int least, int most) const;

    bool flag() const;
    double number(Range range) const;
    double numberOr(double fallback, Range range) const { return isNull() ? fallback : number(range); }
    QPointF point(Range range) const; // From a list of two numbers.
    QString text() const;             // Not empty.
    QString textOrEmpty() const;
    int choice(const QStringList &names) const; // The name's index.

    [[noreturn]] void refuse(const QString &reason) const;

private:
    QJsonValue m_value;
    QString m_path;
};

// The members of one JSON object. A structure lists its own once, and that list both reads and writes it.
// Reading leaves an absent member as it was, and throws a usage error for a wrong or unknown one. Writing holds each
// number within its range.
class JsonFields {
public:
    using List = std::function<void(JsonFields &)>;

    static void read(const QString &text, const List &list, qsizetype maxLength = 500'000);
    enum class Digits { Few, All };
    static QString write(const List &list, Digits digits = Digits::Few);

    void require(const QString &key) const;
    bool has(const QString &key) const { return m_object.contains(key); }
    void text(const QString &key, QString &value);
    // One that is off is not written, unless `always`.
    void flag(const QString &key, bool &value, bool always = false);
    void number(const QString &key, double &value, Range range);
    void numbers(const QString &key, std::span<double> values, Range range);
    void point(const QString &key, QPointF &value, Range range);
    void points(const QString &key, std::vector<QPointF> &values, Range range);
    // Lists that may be empty, and are then not written.
    void anyPoints(const QString &key, std::vector<QPointF> &values, Range range, int most);
    void anyNumbers(const QString &key, std::vector<double> &values, Range range);

    // The names are in the order of the enumeration.
    template <typename Enum>
    void choice(const QString &key, Enum &value, const QStringList &names)
    {
        value = Enum(index(key, int(value), names));
    }

    template <typename Item>
    void objects(const QString &key, std::vector<Item> &items, int most, void (*list)(JsonFields &, Item &))
    {
        items.resize(count(key, int(items.size()), most));
        each(key, int(items.size()), [&](JsonFields &fields, int item) { list(fields, items[item]); });
    }

private:
    static void readObject(const JsonNode &node, const List &list);
    // Reads or writes one member.
    void exchange(const QString &key, const std::function<void(const JsonNode &)> &reader,
                  const std::function<QJsonValue()> &writer);
    int index(const QString &key, int value, const QStringList &names);
    int count(const QString &key, int present, int most) const;
    void each(const QString &key, int items, const std::function<void(JsonFields &, int)> &list);

    QJsonObject m_object;
    bool m_reads = false;
    Digits m_digits = Digits::Few;
    QStringList m_known;
};

} // namespace calotype
