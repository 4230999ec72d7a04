#pragma once

#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace calotype::film {

// A value in a stock's file. Whatever is not as expected throws an error that names it, as in `data.base_density[3]`.
class Field {
public:
    // The whole of a JSON file.
    static Field read(const QString &path);
    explicit Field(QJsonValue value, QString name = {});

    const QJsonValue &value() const { return m_value; }
    bool isAbsent() const; // Missing, null or an empty list.
    Field operator[](const char *key) const;
    std::vector<Field> items() const;
    std::vector<Field> items(int count) const;
    double number(double limit = 1000) const; // No further from 0 than `limit`.
    double numberOr(double fallback, double limit = 1000) const;
    QString text() const;
    int choice(const QStringList &options) const;
    // The same on every machine and for any layout of the file.
    QString digest() const;

    [[noreturn]] void refuse(const QString &reason) const;

private:
    QJsonValue m_value;
    QString m_name;
};

} // namespace calotype::film
