#pragma once

#include "pipeline/export/export_settings.h"
#include "ui/export/settings_form.h"

class QCheckBox;

namespace calotype {

// The fields for an export's border and watermark.
class FinishingForm : public SettingsForm {
    Q_OBJECT

public:
    FinishingForm();

    void addTo(ExportSettings &settings) const;
    void setSettings(const ExportSettings &settings);

private:
    void refresh();

    QLineEdit *m_border;
    QLineEdit *m_colour;
    QCheckBox *m_pad;
    OptionBox *m_mark; // None, a text or a file.
    QLineEdit *m_text;
    OptionBox *m_position;
    QSpinBox *m_size;
    QSpinBox *m_opacity;
    bool m_isSetting = false;
};

} // namespace calotype
