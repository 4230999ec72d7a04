#pragma once

#include "pipeline/edit/parameter.h"
#include "ui/preferences/preferences.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace calotype {

class OptionBox;
class ScreenColour;
struct AppContext;

// Each choice is stored as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const AppContext &app, Preferences startedWith);

private:
    OptionBox *addRow(const QString &name, const QString &label, const std::vector<Option> &options,
                      const QString &value, const QString &help);
    void addLanguage();
    void addProfile(ScreenColour &screen);
    void addDevice(const Engine &engine);
    void addMemory(const EngineOptions &running);
    void keep();
    void showRestart();

    const Preferences m_startedWith;
    Preferences m_chosen = Preferences::load();
    QFormLayout *m_form;
    QLabel *m_restart;
};

} // namespace calotype
