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
    LiveView(Engine &engine, const Document &document);

    void setView(const Region &view);
    // Null for none. It has a say in what is rendered.
    void setTool(const CanvasTool *tool);
    // Whether the exact frame of the present edit and view is still to come.
    bool isBusy() const { return m_isBusy; }

signals:
    void pictureStarted(QSize size, bool hasAlpha);
    void previewReady(const calotype::Frame &frame, const calotype::Histogram &histogram);
    void viewReady(const calotype::Frame &frame);
    // Empty when rendering works again.
    void failureChanged(const QString &message);
    void busyChanged();

private:
    void startPhoto();
    Edit editToShow() const;
    void follow();
    void render();
    bool isOurs(const Frame &frame) const;
    void receiveView(const Frame &frame);
    void setBusy(bool busy);

    const Document &m_document;
    Pipes m_pipes;
    QPointer<const CanvasTool> m_tool;
    Edit m_shown;
    Region m_view;
    int m_revision = 0;
    bool m_isBusy = false;
};

} // namespace calotype
