#pragma once

#include <QDialog>

namespace calotype {

class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent);
};

} // namespace calotype
