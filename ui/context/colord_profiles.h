#pragma once

#include <QObject>
#include <QThread>

#include <optional>

class QTimer;

namespace calotype {

// A screen, as the compositor describes it. Any part may be empty.
struct ScreenIdentity {
    QString connector{}; // As "DP-1".
    QString model{};
    QString serial{};
    QStringList otherConnectors{}; // Of the other screens.

    bool operator==(const ScreenIdentity &) const = default;
};

// The profiles that colord has for the screens. It is asked on a thread, so one that is slow or missing delays nothing.
class ColordProfiles : public QObject {
    Q_OBJECT

public:
    explicit ColordProfiles(QObject *parent = nullptr);
    ~ColordProfiles() override;

    void watch(const ScreenIdentity &screen);
    // Of that screen's ICC file, as far as is known yet. Empty if it has none.
    QString path() const { return m_path; }

signals:
    // Another path, or colord has news that may be of the same file.
    void changed();

private:
    void ask();

    QThread m_thread;
    QTimer *m_asker; // It lives on that thread, and gathers a burst of colord's signals into one question.
    std::optional<ScreenIdentity> m_watched;
    ScreenIdentity m_asked; // For that thread.
    QString m_path;
};

} // namespace calotype
