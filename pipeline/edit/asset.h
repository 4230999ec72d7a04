#pragma once

#include <QByteArray>
#include <QCryptographicHash>
#include <QString>

#include <map>

namespace calotype {

// Binary data that an edit owns, such as a mask's picture. Copies share the bytes, and a sidecar holds them once.
struct Asset {
    QString id{}; // The SHA-256 of the bytes, in hexadecimal.
    QByteArray bytes{};

    static Asset of(const QByteArray &bytes)
    {
        return {QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()), bytes};
    }

    bool operator==(const Asset &other) const { return id == other.id; }
};

// The bytes of each id.
using Assets = std::map<QString, QByteArray>;

} // namespace calotype
