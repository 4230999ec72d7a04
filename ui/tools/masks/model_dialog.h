#pragma once

#include <QMessageBox>

namespace calotype {

// Asks before the selection model is downloaded, or lets the user say where it is.
class ModelDialog : public QMessageBox {
    Q_OBJECT

public:
    // Returns whether the model is there now. It asks only if it was not.
    static bool obtainModel(QWidget *parent);

private:
    explicit ModelDialog(QWidget *parent);

    // Each returns why the model is still missing; nothing if it is not, or the user has given up.
    QString download();
    QString chooseFolder();
};

} // namespace calotype
