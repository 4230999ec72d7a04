#pragma once

#include <QDialog>

namespace calotype {

// What a link has after its "#" to lead to this heading. It is GitHub's rule, so one link works in both places.
QString anchorOf(const QString &heading);

// The manual, from the program's resources, beginning at the guide. It stays open beside the editor.
class GuideWindow : public QDialog {
    Q_OBJECT

public:
    // Opens the one that `parent` has, or brings it to the front.
    static void showFor(QWidget *parent);

private:
    explicit GuideWindow(QWidget *parent);
};

} // namespace calotype
