#pragma once

#include "pipeline/engine/engine.h"
#include "tests/support/make_dng.h"
#include "tests/support/private_home.h"
#include "tests/ui/driving.h"
#include "ui/canvas/canvas.h"
#include "ui/context/notice_bar.h"
#include "ui/widgets/busy_indicator.h"
#include "ui/window/main_window.h"

#include <QSettings>

namespace calotype::test {

using Topic = NoticeBar::Topic;

inline void writeRaw(const QString &path, QSize size = {1200, 800})
{
    writeDng(path, size, [size](int x, int y) {
        return Vector3{0.4 * x / size.width(), 0.4 * y / size.height(), (x / 20 + y / 20) % 2 == 0 ? 0.05 : 0.2};
    });
}

// The whole window, and a folder for its photos.
class WindowFixture {
protected:
    WindowFixture() { QCoreApplication::setOrganizationDomain("calotype"); }

    QString path(const QString &name) const { return m_folder->filePath(name); }
    QString photo() const { return path("photo.dng"); }
    const History &history() const { return m_window->document().history(); }
    QString notice(Topic topic) const { return find<NoticeBar>(*m_window)->text(topic); }
    const AppContext &app() const { return m_window->app(); }
    void press(const QKeySequence &keys) { QTest::keySequence(m_window.get(), keys); }

    // As on the first run.
    void start(Engine &engine)
    {
        m_window.reset();
        QSettings().clear();
        restart(engine);
    }

    // With what the last window has remembered.
    void restart(Engine &engine)
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(engine);
        m_window->resize(1280, 680);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    bool open(const QString &file)
    {
        m_window->open(file);
        return waitFor(file);
    }

    // Until the file has been opened anew.
    bool waitFor(const QString &file)
    {
        const SourcePointer &source = m_window->document().source();
        const SourcePointer before = source;
        const bool arrived = eventually([&] { return source != before; });
        QCoreApplication::processEvents();
        return arrived && source->path == file;
    }

    // Until the exact frame is on the screen.
    bool settle()
    {
        const bool done = eventually([this] { return !find<BusyIndicator>(*m_window)->isBusy(); });
        QTest::qWait(300);
        return done;
    }

    QImage picture() const
    {
        auto *canvas = find<Canvas>(*m_window);
        return canvas->grab(canvas->viewport().placement()).toImage();
    }

    PrivateHome m_home;
    Engine m_engine;
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace calotype::test
