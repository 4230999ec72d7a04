#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/thumbnail_renderer.h"

#include <QImage>
#include <QWidget>

namespace calotype {

class ScreenColour;
struct AppContext;

// Small renderings of photos with their edits, made in the background.
class PreviewPictures : public QObject {
    Q_OBJECT

public:
    struct Picture {
        Bitmap pixels{}; // RGBA in 8-bit sRGB. Null until it has come, or if it has failed.
        QSize fullSize{};
        Annotations annotations{};
        QString error{};
    };

    explicit PreviewPictures(const AppContext &app);
    ~PreviewPictures() override;

    // Forgets all others, unless these are the ones that it has. With none, it stops.
    void want(const std::vector<Photo> &photos, int longEdge);
    const Picture &at(std::size_t index) const { return m_pictures.at(index); }
    std::size_t count() const { return m_pictures.size(); }

signals:
    void changed();

private:
    void render(std::size_t index, const Record &record);

    const AppContext &m_app;
    std::vector<Photo> m_photos;
    int m_longEdge = 0;
    std::vector<Picture> m_pictures;
    std::stop_source m_stop;
    ThumbnailRenderer m_renderer;
    JobQueue::Lane m_lane;
};

// Shows an sRGB picture, or a line of text, in the middle of a dark well.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane(const ScreenColour &screen, QSize size);

    // The most that a picture may have, in the screen's pixels.
    QSize room() const;
    const QImage &picture() const { return m_picture; }
    void setPicture(const QImage &picture, const QString &otherwise = {});

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const ScreenColour &m_screen;
    QImage m_picture;
    QString m_text;
};

} // namespace calotype
