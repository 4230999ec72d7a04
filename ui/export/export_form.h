#pragma once

#include "pipeline/export/export_settings.h"
#include "ui/export/settings_form.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace calotype {

// A field for each of the export settings, but for the FinishingForm's.
class ExportForm : public SettingsForm {
    Q_OBJECT

public:
    // `top` gets the first row.
    ExportForm(const QString &topLabel, QWidget *top);

    ExportSettings settings() const;
    void setSettings(const ExportSettings &settings);
    // The names of saved settings with which the photos are exported as well.
    QStringList others() const { return m_others; }
    void setOthers(const QStringList &names);

    // Where a relative folder starts, for browsing.
    void setPhoto(const Photo &photo) { m_photo = photo; }
    void showExample(const QString &text, bool isError);

private:
    const Format &format() const;
    void listOthers();
    void browse();
    void refresh();

    QPushButton *m_also;
    QLineEdit *m_folder;
    QLineEdit *m_name;
    QLabel *m_example;
    OptionBox *m_existing;
    OptionBox *m_format;
    OptionBox *m_depth;
    QSpinBox *m_quality;
    QLineEdit *m_maxSize;
    OptionBox *m_profile;
    OptionBox *m_size;
    QSpinBox *m_longEdge;
    QLineEdit *m_box;
    QLineEdit *m_paper;
    QLineEdit *m_ppi;
    QCheckBox *m_enlarge;
    OptionBox *m_sharpening;
    OptionBox *m_metadata;
    QCheckBox *m_dither;
    QCheckBox *m_hdr;
    QSpinBox *m_headroom;
    Photo m_photo;
    QStringList m_others;
    bool m_isSetting = false;
};

} // namespace calotype
