#include "pipeline/operators/film/field.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace calotype::film {
namespace {

void serialise(QDataStream &stream, const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) // In the order of their keys.
            serialise(stream << member.key(), member.value());
    } else if (value.isArray()) {
        for (const auto &item : value.toArray())
            serialise(stream, item);
    } else if (value.isDouble()) {
        stream << value.toDouble();
    } else {
        stream << value.toString();
    }
}

} // namespace

Field Field::read(const QString &path)
{
    constexpr qint64 mostMegabytes = 4; // Twenty times a measured profile.
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    const QByteArray bytes = file.read((mostMegabytes << 20) + 1);
    if (bytes.size() > mostMegabytes << 20)
        throw Error(Text::tr("over %1 MB, too large for a film profile").arg(mostMegabytes));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        throw Error(Text::tr("not JSON: %1 at byte %2").arg(error.errorString()).arg(error.offset));
    return Field(document.object());
}

Field::Field(QJsonValue value, QString name) : m_value(std::move(value)), m_name(std::move(name)) {}

bool Field::isAbsent() const
{
    return m_value.isUndefined() || m_value.isNull() || (m_value.isArray() && m_value.toArray().isEmpty());
}

Field Field::operator[](const char *key) const
{
    if (!m_value.isObject())
        refuse(Text::tr("must be an object"));
    const QLatin1String name(key);
    return Field(m_value[name], m_name.isEmpty() ? QString(name) : m_name + '.' + name);
}

std::vector<Field> Field::items() const
{
    if (!m_value.isArray())
        refuse(Text::tr("must be a list"));
    std::vector<Field> result;
    for (const auto &item : m_value.toArray())
        result.emplace_back(item, m_name + '[' + QString::number(result.size()) + ']');
    return result;
}

std::vector<Field> Field::items(int count) const
{
    if (m_value.toArray().size() != count)
        refuse(Text::tr("must be a list of %1").arg(count));
    return items();
}

double Field::number(double limit) const
{
    if (!m_value.isDouble() || std::abs(m_value.toDouble()) > limit)
        refuse(Text::tr("must be a number from %1 to %2").arg(-limit).arg(limit));
    return m_value.toDouble();
}

double Field::numberOr(double fallback, double limit) const
{
    return m_value.isUndefined() || m_value.isNull() ? fallback : number(limit);
}

QString Field::text() const
{
    if (m_value.toString().isEmpty())
        refuse(Text::tr("must be text"));
    return m_value.toString();
}

int Field::choice(const QStringList &options) const
{
    if (!options.contains(m_value.toString()))
        refuse(Text::tr("must be one of %1").arg(options.join(", ")));
    return static_cast<int>(options.indexOf(m_value.toString()));
}

QString Field::digest() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    serialise(stream, m_value);
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(8).toHex());
}

void Field::refuse(const QString &reason) const
{
    throw Error(m_value.isUndefined() ? Text::tr("%1 is missing").arg(m_name) : m_name + ' ' + reason);
}

} // namespace calotype::film
