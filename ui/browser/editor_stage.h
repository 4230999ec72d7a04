#pragma once

#include "pipeline/sidecar/photo.h"
#include "ui/widgets/input_shield.h"

#include <QStackedWidget>

class QLabel;

namespace calotype {

class EditPage;
class PhotoLoader;
class LiveView;
class Pictures;
struct AppContext;

// Brings photos into the editor. While one is on its way, its stand-in is shown, and the editor takes no input: it
// still holds the photo before. For one that cannot be opened, it says why.
class EditorStage : public QStackedWidget {
    Q_OBJECT

public:
    EditorStage(const AppContext &app, LiveView &liveView, PhotoLoader &library, const Pictures &pictures);

    void present(const Photo &photo);
    void leave();
    // Whether the photo that is seen is the one in the document.
    bool isEditable() const;
    QSize pictureRoom() const;

signals:
    void editableChanged();

private:
    void await(const std::optional<Photo> &photo);
    void showStandIn();
    void turnTo(QWidget *page);
    void finishTyping();

    const AppContext &m_app;
    PhotoLoader &m_loader;
    const Pictures &m_pictures;
    EditPage *m_editPage;
    QLabel *m_refusal;
    std::optional<Photo> m_awaited;
    qint64 m_standIn = 0; // The cacheKey() of the one that is shown.
    std::optional<InputShield> m_shield;
};

} // namespace calotype
