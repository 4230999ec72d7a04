#pragma once

#include "pipeline/operators/local/probe.h"
#include "ui/tools/panel_context.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QListWidget;
class QListWidgetItem;

namespace calotype {

class MaskTool;

// The photo's masks, each with a thumbnail and a switch, over the commands for the chosen one. It also tells the tool
// where each one's pin goes.
class MaskList : public QWidget {
    Q_OBJECT

public:
    MaskList(const PanelContext &context, MaskTool &tool);
    ~MaskList() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QBoxLayout *makeButtons();
    void refresh();
    void renderThumbnails();
    void showThumbnail(const QString &id, const Frame &frame);
    QListWidgetItem *itemFor(const QString &id) const;
    void applyItem(const QListWidgetItem &item);
    void duplicate();

    PanelContext m_context;
    MaskTool &m_tool;
    QListWidget *m_list;
    Hash m_rendered = 0; // Of the edit that the thumbnails show.
    QTimer m_pause;      // Thumbnails wait for the end of a stroke or a drag.
    std::unique_ptr<local::Probe> m_probe;
};

} // namespace calotype
