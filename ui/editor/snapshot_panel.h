#pragma once

#include "pipeline/library/photo_handle.h"
#include "pipeline/sidecar/record.h"
#include "ui/context/app_context.h"
#include "ui/widgets/section.h"

namespace calotype {

class PreviewList;

// The open photo's named edits.
class SnapshotPanel : public Section {
    Q_OBJECT

public:
    explicit SnapshotPanel(const AppContext &app);

private:
    void load();
    void list(const std::vector<Snapshot> &snapshots);
    void take();
    void rename();
    void remove();
    void change(const PhotoHandle &photo, const Record::Change &change);

    AppContext m_app;
    PreviewList *m_list;
    std::vector<Snapshot> m_snapshots;
};

} // namespace calotype
