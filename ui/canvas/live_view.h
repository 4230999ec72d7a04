#pragma once

#include "pipeline/engine/pipes.h"

#include <QPointer>

namespace calotype {

class CanvasTool;
class Document;

// Keeps the pipes rendering a document, and passes on, on the GUI thread, the frames that are of its photo.
class LiveView : public QObject {
    Q_OBJECT

public:
    // Gives what to render in place of an edit.
    using Variant = Edit (*)(const Edit &, const Source &);

    LiveView(Engine &engine, const Document &document, Variant variant = nullptr);

    void setView(const Region &view);
    // Null for none. It has a say in what is rendered.
    void setTool(const CanvasTool *tool);
    void setScreen(std::shared_ptr<const Screen> screen);
    void setAids(const Viewing::Aids &aids);
    // While paused it starts no work. Afterwards it renders only if something has changed.
    void setPaused(bool paused);
    // Whether the exact frame of the present edit and view is still to come.
    bool isBusy() const { return m_isBusy; }

signals:
    void pictureStarted(QSize size, bool hasAlpha);
    void pictureEnded();
    void previewReady(const calotype::Frame &frame, const calotype::Histogram &histogram);
    void viewReady(const calotype::Frame &frame);
    // Empty when rendering works again.
    void failureChanged(const QString &message);
    void busyChanged();

private:
    struct Shown {
        Edit edit;
        Viewing viewing;

        bool operator==(const Shown &) const = default;
    };

    void startPhoto();
    Edit editToShow() const;
    void follow();
    bool isOurs(const Frame &frame) const;
    void receiveView(const Frame &frame);
    void setBusy(bool busy);

    const Document &m_document;
    Variant m_variant;
    Pipes m_pipes;
    QPointer<const CanvasTool> m_tool;
    Viewing m_viewing;
    Region m_view;
    bool m_isPaused = false;

    // What the pipes were last asked for.
    std::optional<Shown> m_shown;
    Region m_shownView;
    int m_revision = 0;
    int m_pastRevision = 0; // The last one of the photo before, which may be a copy with the same source.
    bool m_isBusy = false;
};

} // namespace calotype
