#pragma once

#include "pipeline/core/worker.h"
#include "pipeline/operators/crop/upright.h"

#include <QObject>

namespace calotype {

class Document;
class Engine;

// Sets the open photo's angle and perspective from its own lines, or from lines that the user has drawn.
class UprightTool : public QObject {
    Q_OBJECT

public:
    UprightTool(Document &document, Engine &engine);

    // It works in the background. The result is dropped if the photo or its edit changes in the meantime.
    void findLines(crop::UprightMode mode);

    // In the crop's input. They belong to the settings that they made, so Undo takes them back too.
    std::vector<QLineF> lines() const;
    // In place of lines()[*replaced], or else of the older of two that run the same way.
    void addLine(const QLineF &line, std::optional<std::size_t> replaced);
    void forgetLines() { m_drawn.clear(); }
    // What the user can do next with lines.
    QString hint() const;

signals:
    void statusChanged(const QString &text);

private:
    void apply(const crop::Upright &upright);

    Document &m_document;
    Engine &m_engine;
    std::vector<std::pair<Settings, std::vector<QLineF>>> m_drawn;
    int m_request = 0; // Only the newest request's result is used.
    Worker m_worker;
};

} // namespace calotype
