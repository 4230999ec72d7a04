#pragma once

#include "pipeline/io/source.h"
#include "pipeline/sidecar/preset.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace calotype {

struct ToolGroup;

// A tick for each tool of an edit, to choose what goes to other photos. The ticks are remembered.
class ChoiceDialog : public QDialog {
    Q_OBJECT

public:
    // A preset has a name, and only tools that have been changed. A copy has every tool.
    enum class Purpose { Copy, Preset };

    ChoiceDialog(Purpose purpose, History history, SourceInfo source, QWidget *parent);

    void accept() override;

signals:
    void chosen(const calotype::Preset &settings, const QString &name);

private:
    struct Tick {
        Instance instance;
        QString key; // Where it is remembered.
        QCheckBox *box;
    };

    QLayout *makeTicks();
    QWidget *makeGroup(const ToolGroup &group, const std::vector<Settings> &changed);
    QCheckBox *makeTick(const Instance &instance, const Settings *changed);
    QLayout *makeButtons();
    std::vector<Instance> ticked() const;
    void check();

    Purpose m_purpose;
    History m_history;
    SourceInfo m_source;
    std::vector<Tick> m_ticks;
    QLineEdit *m_name = nullptr;
    QPushButton *m_accept = nullptr;
    bool m_remembers = true;
};

} // namespace calotype
