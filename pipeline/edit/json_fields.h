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

// The members of one JSON object. A structure lists its own once, and that list both reads and writes it.
// Reading leaves an absent member as it was, and throws a usage error for a wrong or unknown one. Writing holds each
// number within its range.
class JsonFields {
public:
    using List = std::function<void(JsonFields &)>;

    static constexpr qsizetype anyLength = std::numeric_limits<qsizetype>::max();

    static void read(const QString &text, const List &list, qsizetype maxLength = 500'000);
    enum class Digits { Few, All };
    static QString write(const List &list, Digits digits = Digits::Few);

    void require(const QString &key) const;
    bool has(const QString &key) const { return m_object.contains(key); }
    void text(const QString &key, QString &value);
    void flag(const QString &key, bool &value);
    void number(const QString &key, double &value, Range range);
    void numbers(const QString &key, std::span<double> values, Range range);
    void point(const QString &key, QPointF &value, Range range);
    void points(const QString &key, std::vector<QPointF> &values, Range range);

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
    static void readObject(const QJsonValue &value, const List &list);
    // Reads or writes one member.
    void exchange(const QString &key, const std::function<void(const QJsonValue &)> &reader,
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
