#pragma once

#include <QMessageBox>

namespace calotype {

// Asks before the selection model is downloaded, or lets the user say where it is.
class ModelDialog : public QMessageBox {
    Q_OBJECT

public:
    // A sky can be selected without it, though less well.
    enum class Need { Required, Recommended };

    // Returns whether to go on. It asks only if the model is not there, and recommends it only until that is declined.
    static bool obtainModel(QWidget *parent, Need need);

private:
    explicit ModelDialog(QWidget *parent);

    // Each returns why the model is still missing; nothing if it is not, or the user has given up.
    QString download();
    QString chooseFolder();
};

} // namespace calotype
