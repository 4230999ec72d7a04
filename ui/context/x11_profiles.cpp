#include "ui/context/x11_profiles.h"

#include <QGuiApplication>

#include <xcb/xcb.h>

#include <memory>

namespace calotype {
namespace {

template <typename Reply>
auto own(Reply *reply)
{
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

} // namespace

X11Profiles::X11Profiles(QObject *parent) : QObject(parent)
{
    // The offscreen platform has this interface too, with no connection.
    if (const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>(); x11 && x11->connection()) {
        m_connection = x11->connection();
        m_root = xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root;
        // Qt has already asked to be told of the root window's properties.
        qGuiApp->installNativeEventFilter(this);
    }
}

QByteArray X11Profiles::watch(int screen)
{
    if (!m_connection)
        return {};
    const QByteArray name = screen > 0 ? "_ICC_PROFILE_" + QByteArray::number(screen) : QByteArray("_ICC_PROFILE");
    const auto atom = own(
        xcb_intern_atom_reply(m_connection, xcb_intern_atom(m_connection, 0, name.size(), name.constData()), nullptr));
    if (!atom)
        return {};
    m_property = atom->atom;

    constexpr quint32 mostWords = 16 << 20; // 64 MB, as for a file.
    const auto property = own(xcb_get_property_reply(
        m_connection, xcb_get_property(m_connection, 0, m_root, m_property, XCB_GET_PROPERTY_TYPE_ANY, 0, mostWords),
        nullptr));
    if (!property)
        return {};
    return {static_cast<const char *>(xcb_get_property_value(property.get())),
            xcb_get_property_value_length(property.get())};
}

bool X11Profiles::nativeEventFilter(const QByteArray &type, void *message, qintptr *)
{
    const auto *event = static_cast<const xcb_property_notify_event_t *>(message);
    if (type == "xcb_generic_event_t" && event->response_type == XCB_PROPERTY_NOTIFY && event->window == m_root &&
        event->atom == m_property)
        emit changed();
    return false;
}

} // namespace calotype
