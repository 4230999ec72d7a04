#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/engine/frame.h"
#include "pipeline/io/source.h"

#include <QObject>

namespace calotype {

class Engine;
class Pipe;

// Thumbnails of a photo with one parameter set to each of several values, rendered on a thread of their own. The
// operators run at the thumbnails' scale, and those before the one that varies run once. The newest request wins.
class Variations : public QObject {
    Q_OBJECT

public:
    struct Request {
        SourcePointer source{};
        Edit edit{};
        Instance instance{};
        QString key{};
        QStringList values{}; // In the order in which they are wanted.
        QSize size{};         // The middle of the picture fills it. A picture is never enlarged.
    };

    explicit Variations(Engine &engine, QObject *parent = nullptr);
    ~Variations() override;

    // A thumbnail that would be the same as the last one of its value is not sent again.
    void show(const Request &request);
    void rest();
    // Rests, lets go of the photo, and forgets what it has sent.
    void close();

signals:
    // On the rendering thread. A failure is not reported: the view fails too, and reports it.
    void ready(const QString &value, const calotype::Frame &frame);

private:
    std::map<QString, Hash> m_sent; // Belongs to the pipe's thread.
    int m_closings = 0;
    std::unique_ptr<Pipe> m_pipe;
};

} // namespace calotype
