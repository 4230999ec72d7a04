#pragma once

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeView;

namespace calotype {

class ExportQueue;

// A window beside the main one that lists what has become of each exported photo.
class ExportList : public QDialog {
    Q_OBJECT

public:
    ExportList(ExportQueue &queue, QWidget *parent);

    // Comes to the front, at the first failure or else at the latest result.
    void present();

private:
    QString chosenFile() const;
    void showFolder() const;
    void refresh();

    ExportQueue &m_queue;
    QTreeView *m_view;
    QLabel *m_summary;
    QPushButton *m_folder;
    QPushButton *m_cancel;
    QPushButton *m_clear;
};

} // namespace calotype
