#pragma once

#include "pipeline/io/source.h"
#include "pipeline/sidecar/preset.h"

#include <QDialog>

class QLineEdit;
class QPushButton;

namespace calotype {

class ToolTicks;
struct ToolGroup;

// Ticks for the tools of an edit and their settings, to choose what goes to other photos. The ticks are remembered.
class ChoiceDialog : public QDialog {
    Q_OBJECT

public:
    // A preset has a name, and only tools that have been changed. A copy has every tool.
    enum class Purpose { Copy, Preset };

    ChoiceDialog(Purpose purpose, History history, SourceInfo source, QWidget *parent);

    bool hasTicks() const { return !choices().empty(); }
    void accept() override;

signals:
    void chosen(const calotype::Preset &settings, const QString &name);

private:
    QLayout *makeTicks();
    QWidget *makeGroup(const ToolGroup &group, const std::vector<Settings> &changed);
    ToolTicks *makeTick(const Instance &instance, const Settings *changed);
    QLayout *makeButtons();
    std::vector<Preset::Choice> choices() const;
    void check();

    Purpose m_purpose;
    History m_history;
    SourceInfo m_source;
    std::vector<ToolTicks *> m_ticks;
    QLineEdit *m_name = nullptr;
    QPushButton *m_accept = nullptr;
};

} // namespace calotype
