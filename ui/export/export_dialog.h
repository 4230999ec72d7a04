#pragma once

#include "pipeline/export/export_settings.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace calotype {

class ExportForm;
class SettingsPicker;

// Asks how to export some photos. It is accepted only with settings that can be used.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget *parent);

    // The example is of the first photo, whose size may be unknown.
    void openFor(const std::vector<Photo> &photos, QSize pictureSize, const ExportSettings &settings);
    // For the example. They may come later.
    void setAnnotations(const Photo &photo, const Annotations &annotations);

    const std::vector<Photo> &photos() const { return m_photos; }
    ExportSettings settings() const;

private:
    void showSettings(const ExportSettings &settings);
    void complain(const QString &error);
    void refresh();

    SettingsPicker *m_picker;
    ExportForm *m_form;
    QLabel *m_heading;
    QLabel *m_message;
    QPushButton *m_start = nullptr;
    std::vector<Photo> m_photos;
    Annotations m_annotations;
};

} // namespace calotype
