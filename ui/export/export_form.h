#pragma once

#include "pipeline/export/export_settings.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace calotype {

class OptionBox;

// A field for each of the export settings.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    // `top` gets the first row.
    ExportForm(const QString &topLabel, QWidget *top);

    ExportSettings settings() const;
    void setSettings(const ExportSettings &settings);

    // Where a relative folder starts, for browsing.
    void setPhoto(const Photo &photo) { m_photo = photo; }
    void showExample(const QString &text, bool isError);
    // Of the picture before it is scaled down. Empty if that is not known.
    void setPictureSize(QSize size);

signals:
    void edited(); // By the user.

private:
    void addRow(const QString &label, const QString &name, QWidget *field, const QWidgetList &companions = {});
    QToolButton *tokenButton();
    const Format &format() const;
    void browse();
    void refresh();

    QFormLayout *m_layout;
    QLineEdit *m_folder;
    QLineEdit *m_name;
    QLabel *m_example;
    OptionBox *m_existing;
    OptionBox *m_format;
    OptionBox *m_depth;
    QSpinBox *m_quality;
    OptionBox *m_profile;
    OptionBox *m_size;
    QSpinBox *m_longEdge;
    QLabel *m_pixels;
    OptionBox *m_sharpening;
    OptionBox *m_metadata;
    QCheckBox *m_dither;
    QCheckBox *m_hdr;
    QSpinBox *m_headroom;
    Photo m_photo;
    QSize m_pictureSize;
    bool m_isSetting = false;
};

} // namespace calotype
