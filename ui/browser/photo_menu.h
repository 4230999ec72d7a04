#pragma once

class QPoint;
class QWidget;

namespace calotype {

class Actions;

// Pops up what can be done with the selected photos, at a place on the screen.
void showPhotoMenu(const Actions &actions, QWidget &parent, QPoint place);

} // namespace calotype
