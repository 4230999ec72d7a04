#pragma once

namespace calotype {

class Actions;
class Canvas;
class Document;
class Engine;

// What the operators' panels work with. All of it must outlive them.
struct PanelContext {
    Document &document;
    Engine &engine;
    Canvas &canvas;
    const Actions &actions;
};

} // namespace calotype
