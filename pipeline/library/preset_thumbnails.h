#pragma once

#include "pipeline/core/cache.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/library/recipe.h"

#include <QObject>

namespace calotype {

// Small pictures of one photo with each of some presets, rendered when nothing more urgent is.
class PresetThumbnails : public QObject {
    Q_OBJECT

public:
    // By a number of the caller's. Each is called on another thread, and may throw.
    using Recipes = std::map<int, std::function<Recipe()>>;

    explicit PresetThumbnails(Engine &engine);

    // In place of those that were asked for before.
    void render(const SourcePointer &source, const History &history, const Recipes &recipes, int longEdge);
    void stop();

signals:
    void ready(int number, const calotype::Bitmap &srgb); // RGBA.

private:
    int m_round = 0;
    std::shared_ptr<Cache<Bitmap>> m_recent;
    Pipe m_pipe;
};

} // namespace calotype
