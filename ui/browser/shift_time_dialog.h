#pragma once

#include "pipeline/sidecar/photo.h"

#include <QDateTime>
#include <QDialog>

class QDateTimeEdit;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace calotype {

class AnnotationEditor;
class Shoot;

// Shifts the capture times of the selected photos by an amount, which may also be given as the right time of one of
// them. If none has a time, as with scans, all are given one. It deletes itself when it is closed.
class ShiftTimeDialog : public QDialog {
    Q_OBJECT

public:
    ShiftTimeDialog(Shoot &shoot, AnnotationEditor &editor, QWidget *parent);

    void accept() override;

private:
    struct Entry {
        Photo photo;
        QDateTime taken;
    };

    void layOut();
    void readTimes();
    void takeShift();
    void takeTime();
    std::optional<qint64> shift() const; // Nothing unless every photo can take what is typed.
    void showResult();

    Shoot &m_shoot;
    AnnotationEditor &m_editor;
    std::vector<Photo> m_photos;
    bool m_isRead = false;
    std::vector<Entry> m_timed; // Those that have a time, the earliest first.
    Entry m_reference;          // The current photo, if it has a time.
    QLineEdit *m_shift;
    QDateTimeEdit *m_time;
    QLabel *m_timeLabel;
    QGridLayout *m_table;
    QLabel *m_remark;
    QPushButton *m_apply = nullptr;
};

} // namespace calotype
