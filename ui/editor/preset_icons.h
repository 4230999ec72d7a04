#pragma once

#include "pipeline/library/preset_thumbnails.h"
#include "ui/context/app_context.h"

#include <QTimer>

class QListWidget;

namespace calotype {

// Gives each preset of a list a picture of the open photo with it. Only rows that are in sight are rendered, and only
// once the editing has paused.
class PresetIcons : public QObject {
    Q_OBJECT

public:
    // The list owns it.
    PresetIcons(const AppContext &app, QListWidget &list);

    // By row.
    void setRecipes(PresetThumbnails::Recipes recipes);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void clear();
    void schedule(std::chrono::milliseconds delay);
    void render();
    void show(int row, const Bitmap &picture);

    AppContext m_app;
    QListWidget &m_list;
    PresetThumbnails::Recipes m_recipes;
    QTimer m_rest;
    PresetThumbnails m_thumbnails;
};

} // namespace calotype
