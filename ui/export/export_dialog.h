#pragma once

#include "pipeline/export/export_settings.h"
#include "ui/export/preview.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace calotype {

class ExportForm;
class FinishingForm;
class SettingsPicker;

// Asks how to export some photos. It is accepted only with settings that can be used.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(const AppContext &app);

    // The example and the preview are of the first photo, whose size may be unknown.
    void openFor(const std::vector<Photo> &photos, QSize pictureSize, const ExportSettings &settings,
                 const QStringList &others);
    void done(int result) override;

    const std::vector<Photo> &photos() const { return m_photos; }
    ExportSettings settings() const;
    QStringList others() const; // As the form's.

private:
    void showSettings(const ExportSettings &settings);
    void complain(const QString &error);
    void refresh();
    void preview(const Batch &batch);

    SettingsPicker *m_picker;
    ExportForm *m_form;
    FinishingForm *m_finishing;
    PreviewPane *m_pane;
    QLabel *m_pixels;
    QLabel *m_heading;
    QLabel *m_message;
    QPushButton *m_start = nullptr;
    std::vector<Photo> m_photos;
    QSize m_pictureSize;
    PreviewPictures m_pictures;
};

} // namespace calotype
