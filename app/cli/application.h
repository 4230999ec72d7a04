#pragma once

#include <QStringList>

namespace calotype::cli {

// Makes the program's QCoreApplication, and ends it.
class Application {
public:
    Application(int &argc, char **argv);
    ~Application();
    Q_DISABLE_COPY_MOVE(Application)

    // Puts in its place one that can draw text, and needs no display. That takes time, so only a call that has text to
    // draw does it: on the main thread, before any other thread has begun.
    static void loadFonts();
};

} // namespace calotype::cli
