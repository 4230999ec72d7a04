#pragma once

#include <QImage>
#include <QObject>

#include <memory>
#include <mutex>

class QWidget;

namespace calotype {

class ColordProfiles;
class Screen;
class X11Profiles;

// An sRGB picture as a screen should be given it. A null screen is an sRGB one.
QImage convertedFor(const Screen *screen, QImage srgb);

// The profile of the screen that a window is on, or the one that the user has chosen in its place.
class ScreenColour : public QObject {
    Q_OBJECT

public:
    explicit ScreenColour(QWidget &window);

    // The path of an ICC file; empty for the screen's own. It is remembered.
    QString chosen() const { return m_chosen; }
    void choose(const QString &path);
    // Why sRGB is being used in place of the profile. Empty if nothing is wrong.
    QString problem() const { return m_problem; }
    // Whether the compositor converts from sRGB for the screen. To do so here as well would do it twice.
    bool isLeftToDesktop() const { return m_isLeftToDesktop; }
    // The file that colord has for the screen, on Wayland. Empty if there is none.
    QString colordPath() const;

    // Null for sRGB. Any thread may call these two.
    std::shared_ptr<const Screen> screen() const;
    // A picture in sRGB, as it must be painted to look right.
    QImage shown(const QImage &srgb) const;

signals:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void load();

    QWidget &m_window;
    X11Profiles *m_desktop;
    ColordProfiles *m_colord = nullptr;
    bool m_isLeftToDesktop = false;
    QString m_chosen;
    QString m_problem;
    QByteArray m_bytes; // Of m_screen's profile.
    mutable std::mutex m_mutex;
    std::shared_ptr<const Screen> m_screen;
};

} // namespace calotype
