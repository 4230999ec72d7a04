#pragma once

#include <QString>

#include <stdexcept>

namespace calotype {

// The one error type. Its message is a single translated line that names the file or option and the cause.
class Error : public std::runtime_error {
public:
    enum class Kind {
        Failure,
        Usage,       // A wrong name or value, given by the user.
        OutOfMemory, // The same work may succeed in smaller pieces.
        Cancelled,
    };

    explicit Error(const QString &message, Kind kind = Kind::Failure)
        : std::runtime_error(message.toStdString()), m_kind(kind)
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

} // namespace calotype
