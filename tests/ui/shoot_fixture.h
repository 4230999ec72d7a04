#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/browser/bitmap_image.h"
#include "ui/browser/photo_view.h"
#include "ui/browser/shoot_page.h"

#include <QComboBox>

namespace calotype::test {

inline bool isNear(QColor colour, QColor wanted, int tolerance = 12)
{
    return colour.isValid() && std::abs(colour.red() - wanted.red()) <= tolerance &&
           std::abs(colour.green() - wanted.green()) <= tolerance &&
           std::abs(colour.blue() - wanted.blue()) <= tolerance;
}

inline QColor middleOf(const QImage &image)
{
    return image.isNull() ? QColor() : image.pixelColor(image.rect().center());
}

// The window with a folder open in it.
class ShootFixture : protected WindowFixture {
protected:
    ShootPage &page() const { return *find<ShootPage>(*m_window); }
    Shoot &shoot() const { return page().shoot(); }
    PhotoView *grid() const { return find<PhotoView>(*m_window, "grid"); }
    QString current() const { return shoot().current().value_or(Photo()).name(); }
    const PhotoInfo &entry(const QString &name) const { return *shoot().all().find({path(name)}); }

    // Until all of it has been read.
    bool openFolder()
    {
        m_window->open(m_folder->path());
        return eventually([this] { return !shoot().isReading(); });
    }

    // Those that are shown, in their order, as in "a.jpg b.jpg".
    QString names() const
    {
        QStringList shown;
        for (int row = 0; row < shoot().shown().rowCount(); ++row)
            shown += shoot().shown().at(row).photo.name();
        return shown.join(' ');
    }

    QRect cell(int row) const { return grid()->visualRect(shoot().shown().index(row, 0)); }

    // A little over its middle, where the picture is.
    QColor colourInCell(int row) const
    {
        return middleOf(grid()->viewport()->grab(cell(row).adjusted(0, 0, 0, -30)).toImage());
    }

    void clickCell(int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, modifiers, cell(row).center());
    }

    void choose(const QString &name, int index) const
    {
        auto *box = find<QComboBox>(*m_window, "filterBar/" + name);
        while (box->currentIndex() != index)
            QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }

    bool waitForEditor(const QString &name)
    {
        return eventually([&] { return m_window->document().photo().name() == name; });
    }

    // With no window manager, nothing else makes the window active after a menu or a dialog.
    void comeBack() const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (QApplication::activeModalWidget())
            return;
        m_window->activateWindow();
        EVENTUALLY(QApplication::focusWindow() == m_window->windowHandle());
    }

    // What is on the disk once all has been written.
    Record stored(const QString &name, int copy = 1) const
    {
        app().sidecars.flush();
        return readRecord({path(name), copy});
    }
};

} // namespace calotype::test
