#pragma once

#include "pipeline/export/export_settings.h"

#include <QWidget>

class QToolButton;

namespace calotype {

class OptionBox;

// Chooses, saves and deletes named export settings.
class SettingsPicker : public QWidget {
    Q_OBJECT

public:
    SettingsPicker();

    // What the form holds: it is what would be saved, and the list shows its name if it has one.
    void follow(const ExportSettings &settings);

signals:
    void chosen(const calotype::ExportSettings &settings);
    void failed(const QString &error);

private:
    std::vector<Option> options() const;
    void load(const QString &name);
    void save(const QString &name);
    void remove();
    void attempt(const std::function<void()> &work);

    OptionBox *m_box;
    QToolButton *m_remove;
    ExportSettings m_settings;
    QString m_lastName; // Of the user's own settings that were last chosen or saved.
};

} // namespace calotype
