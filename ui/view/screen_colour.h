#pragma once

#include <QImage>
#include <QObject>

class QWidget;

namespace calotype {

// The profile of the screen that a window is on, or the one that the user has chosen in its place.
class ScreenColour : public QObject {
    Q_OBJECT

public:
    explicit ScreenColour(QWidget &window);

    // The path of an ICC file; empty for the screen's own. It is remembered.
    QString chosen() const { return m_chosen; }
    void choose(const QString &path);
    // A picture in sRGB, as it must be painted to look right. Any thread may call it.
    QImage shown(const QImage &srgb) const;

signals:
    void changed();

private:
    QWidget &m_window;
    QString m_chosen;
};

} // namespace calotype
