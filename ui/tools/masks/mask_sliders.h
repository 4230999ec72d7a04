#pragma once

#include "pipeline/edit/edit.h"
#include "ui/tools/setting_rows.h"

namespace calotype {

class Document;
class MaskTool;

// The everyday sliders of the chosen mask. Each belongs to an instance of some operator, which is made when the first
// of its sliders moves, and removed when all are back at 0.
class MaskSliders : public SettingRows {
    Q_OBJECT

public:
    MaskSliders(Document &document, MaskTool &tool);

    // The mask's users that these sliders do not tell all about, and so need panels of their own.
    std::vector<Instance> otherTools() const;
    // Adds one of those.
    Instance addTool(const QString &operatorId);

private:
    void addRow(const QString &operatorId, const Parameter &parameter);
    Settings startOf(const Instance &instance) const;
    std::optional<Instance> instanceOf(const QString &operatorId) const;
    Settings settingsOf(const QString &operatorId) const;
    void set(const QString &operatorId, const QString &key, const Value &value, Gesture gesture);

    Document &m_document;
    MaskTool &m_tool;
    std::multimap<QString, QString> m_keys; // The parameters that each operator has here.
    std::vector<Instance> m_added;          // They keep their panels, though nothing may be set in them yet.
};

} // namespace calotype
