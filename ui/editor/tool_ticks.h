#pragma once

#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/setting_sets.h"

#include <QWidget>

class QCheckBox;

namespace calotype {

// A tick for one tool of an edit, and under it one for each of its settings.
class ToolTicks : public QWidget {
    Q_OBJECT

public:
    struct Tool {
        Instance instance;
        QString title;
        QString memory; // Its key in the program's settings.
        bool isUsual;   // Whether it suits other photos, as a crop does not.
        // Empty if it only goes as a whole.
        std::vector<SettingSet> sets{};
        QStringList changed{}; // The first key of each set that is changed; for a whole, any text.
    };
    enum class Wanted { None, Changed, All };

    // If it `remembersSettings`, also the ticks that differ from what is changed are kept for the next time.
    ToolTicks(Tool tool, bool remembersSettings);

    void tick(Wanted wanted);
    std::optional<Preset::Choice> choice() const; // Nothing if nothing is ticked.
    void remember() const;

signals:
    void toggled();

private:
    struct Part {
        QStringList keys;
        QString memory;
        bool isChanged;
        QCheckBox *box;
    };

    void addFoldButton(QLayout &row);
    void showState();

    Tool m_tool;
    bool m_remembersSettings;
    bool m_startsAfresh = false; // What was remembered before no longer counts.
    QCheckBox *m_box;
    std::vector<Part> m_parts; // For a whole, one whose box is the tool's.
};

} // namespace calotype
