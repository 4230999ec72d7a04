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
    // For a panel of the Masks mode. That lasts only while its tool is on the canvas, so the panel offers no other.
    bool isInMasksMode = false;
};

} // namespace calotype
