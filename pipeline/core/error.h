#pragma once

#include <QString>

#include <optional>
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

// For a wrong name or value that the user has given.
[[noreturn]] inline void refuse(const QString &reason)
{
    throw Error(reason, Error::Kind::Usage);
}

// Does `work`, and puts `subject` before the message of any error. The error keeps its kind unless one is given.
template <typename Work>
auto withErrorContext(const QString &subject, const Work &work, std::optional<Error::Kind> kind = {})
{
    try {
        return work();
    } catch (const Error &error) {
        throw Error(subject + ": " + error.message(), kind.value_or(error.kind()));
    }
}

// The boundary of a worker: does the work, and gives the message of what it threw, or an empty one.
template <typename Work>
QString failureOf(const Work &work)
{
    try {
        work();
        return {};
    } catch (const std::exception &error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace calotype
