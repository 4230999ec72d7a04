#pragma once

#include "pipeline/engine/variations.h"
#include "ui/tools/panel_context.h"
#include "ui/widgets/control.h"

#include <QImage>
#include <QTimer>

class QLabel;

namespace calotype {

class TileGrid;

// The photo on every film. Only thumbnails that can be seen are rendered, and only once editing pauses.
class FilmPicker : public Control {
    Q_OBJECT

public:
    FilmPicker(const PanelContext &context, const Instance &instance, const Parameter &parameter);

    void present(const State &state) override;

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void listFilms();
    void keepListed(const QString &id);
    void forgetOldFilms();
    void outdate();
    void followView();
    void render();

    const Document &m_document;
    Instance m_instance;
    QString m_key;
    TileGrid *m_grid;
    QLabel *m_refusals;
    Variations m_variations;
    std::map<QString, QImage> m_thumbnails; // In sRGB, by film.
    QStringList m_oldFilms;                 // Those that this photo has had, and that are no longer offered.
    QTimer m_rest;
    std::pair<QStringList, QSize> m_asked; // Empty while the thumbnails are out of date.
};

} // namespace calotype
