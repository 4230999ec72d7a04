#pragma once

#include <QAbstractNativeEventFilter>
#include <QObject>

struct xcb_connection_t;

namespace calotype {

// The profiles that the desktop has given its screens, as "ICC Profiles in X" (freedesktop.org) specifies: the root
// window's property _ICC_PROFILE for the first, and _ICC_PROFILE_n for the others. Away from X11 there are none.
class X11Profiles : public QObject, private QAbstractNativeEventFilter {
    Q_OBJECT

public:
    explicit X11Profiles(QObject *parent);

    // Empty if that screen has none.
    QByteArray watch(int screen);

signals:
    // The one that was last asked for.
    void changed();

private:
    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *result) override;

    xcb_connection_t *m_connection = nullptr;
    quint32 m_root = 0;
    quint32 m_property = 0;
};

} // namespace calotype
