#pragma once

#include "pipeline/engine/exporter.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace calotype {

class OptionBox;

// Where and how to export. It starts from the command line's defaults, and keeps the choices from photo to photo.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(QWidget *parent = nullptr);

    void setPhoto(const QString &path, QSize pictureSize);
    // Absolute, and with one of the format's endings. Empty if there is no name.
    QString destination() const;
    // Throws if the profile cannot be read.
    ExportOptions options() const;

private:
    void addRow(const QString &label, const QString &name, QWidget *field, QWidget *companion = nullptr);
    const Format &format() const;
    const Depth &depth() const;
    void browse();
    void followDestination();
    void followFormat();
    void refresh();

    QFormLayout *m_layout;
    QLineEdit *m_destination;
    OptionBox *m_format;
    OptionBox *m_depth;
    QCheckBox *m_dither;
    QSpinBox *m_quality;
    OptionBox *m_profile;
    OptionBox *m_size;
    QSpinBox *m_longEdge;
    QLabel *m_result;
    OptionBox *m_sharpening;
    OptionBox *m_metadata;
    QString m_photo;
    QSize m_pictureSize{1, 1};
};

} // namespace calotype
