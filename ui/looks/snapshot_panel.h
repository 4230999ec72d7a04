#pragma once

#include "pipeline/edit/record.h"
#include "ui/looks/section.h"
#include "ui/window/studio.h"

namespace calotype {

class LookList;

// The open photo's named edits.
class SnapshotPanel : public Section {
    Q_OBJECT

public:
    explicit SnapshotPanel(const Studio &studio);

private:
    void load();
    void list(const std::vector<Snapshot> &snapshots);
    void take();
    void rename();
    void remove();
    void change(const Photo &photo, const Record::Change &change);

    Studio m_studio;
    LookList *m_list;
    std::vector<Snapshot> m_snapshots;
};

} // namespace calotype
