#pragma once

#include "pipeline/core/worker.h"
#include "pipeline/library/photo_moves.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace calotype {

// Asks for a pattern, and lists the names that it gives. What is listed is what is done.
class RenameDialog : public QDialog {
    Q_OBJECT

public:
    RenameDialog(std::vector<Photo> photos, QWidget *parent);

    // If the list is not ready, as soon as it is.
    void accept() override;

signals:
    void chosen(const std::vector<calotype::PhotoMove> &plan);

private:
    void refresh();
    void showPlan(std::vector<PhotoMove> plan, const QString &error);

    std::vector<Photo> m_photos;
    std::vector<PhotoMove> m_plan;
    int m_request = 0;
    bool m_isPlanning = false;
    bool m_isAcceptWaiting = false;
    QLineEdit *m_name;
    QSpinBox *m_first;
    QTreeWidget *m_preview;
    QLabel *m_message;
    QPushButton *m_start;
    Worker m_worker;
};

} // namespace calotype
