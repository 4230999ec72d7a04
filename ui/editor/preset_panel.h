#pragma once

#include "pipeline/library/recipe.h"
#include "ui/context/app_context.h"
#include "ui/widgets/section.h"

class QFileDialog;

namespace calotype {

class PresetIcons;
class PreviewList;
class Slider;

// The user's presets and the built-in ones.
class PresetPanel : public Section {
    Q_OBJECT

public:
    explicit PresetPanel(const AppContext &app);

private:
    struct Row {
        QString name{}; // Empty for a heading, and for the row that takes presets off.
        QString path{};
        bool isUsers = false;
    };

    void addCommands();
    void addCameraCommand();
    void fillMenu();
    void fill(const QString &current = {});
    void markPresetInForce();
    const Row &currentRow() const;
    static Recipe recipeFor(const Row &row);
    void preview(int row);
    void apply(int row, bool onTop);
    void setAmount(double percent);
    void followCameraPreset();
    void askToSave();
    void save(const Preset &preset, const QString &name);
    void rename();
    void remove();
    QFileDialog *fileDialog(const QString &title);
    void import(const QStringList &paths);
    void askToExport();
    // Shows what goes wrong as a notice.
    void attempt(const std::function<void()> &work) const;

    AppContext m_app;
    PreviewList *m_list;
    PresetIcons *m_icons;
    Slider *m_amount;
    std::function<Recipe(double amount)> m_applied; // The last that was.
    std::vector<Row> m_rows;
};

} // namespace calotype
