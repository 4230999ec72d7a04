#include "ui/view/screen_colour.h"

#include <QWidget>

namespace calotype {

ScreenColour::ScreenColour(QWidget &window) : m_window(window) {}

void ScreenColour::choose(const QString &path)
{
    if (std::exchange(m_chosen, path) == path)
        return;
    emit changed();
    m_window.update();
}

QImage ScreenColour::shown(const QImage &srgb) const
{
    return srgb;
}

} // namespace calotype
