#pragma once

#include "pipeline/export/batch_run.h"

#include <QAbstractTableModel>
#include <QTimer>

#include <deque>

namespace calotype {

class SidecarStore;

// Delivers the photos with their edits and annotations as they are now.
void capturePhotos(SidecarStore &sidecars, const std::vector<Photo> &photos,
                   const std::function<void(const std::vector<BatchPhoto> &)> &receiver);

// Exports batches one after another in the background, and has a row for each of their photos. Destroying it cancels
// what is left, and waits.
class ExportQueue : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PhotoColumn, OutcomeColumn, DetailColumn, ColumnCount };
    static constexpr int pathRole = Qt::UserRole; // The file, if there is one.

    ExportQueue(Engine &engine, SidecarStore &sidecars);

    // Gets the files that a batch has written, unless that is cancelled.
    using Sequel = std::function<void(const QStringList &paths)>;

    // With the photos' edits and annotations as they are now. `batch` has no photos yet.
    void add(const std::vector<Photo> &photos, const Batch &batch, const Sequel &sequel = {});
    void cancel();
    // Forgets all results, unless it is busy.
    void clear();

    bool isBusy() const { return !m_jobs.empty(); }
    // These are about all that has been added since it was last idle.
    Progress progress() const;
    Tally tally() const;
    // The first row with this outcome, at its file or error. Invalid if there is none.
    QModelIndex first(ExportResult::Outcome outcome) const;
    // A line for each exported photo that has notices.
    QStringList notices() const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void progressed();
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Row {
        Photo photo;
        std::optional<ExportResult> result{};
    };
    struct Job {
        Batch batch; // It has no photos while their records are being read.
        int firstRow = 0;
        int count = 0;
        Sequel sequel{};
        bool isCancelled = false;
    };

    void advance();
    void settle(int row, ExportResult result);
    void endJob();

    Engine &m_engine;
    SidecarStore &m_sidecars;
    std::vector<Row> m_rows;
    int m_firstFresh = 0;                // The first row since it was last idle.
    std::optional<double> m_secondsEach; // In the job before, to go by until this one has a figure of its own.
    std::deque<std::shared_ptr<Job>> m_jobs;
    QTimer m_timer;
    std::atomic<std::chrono::steady_clock::time_point> m_lastTouched{};
    std::unique_ptr<BatchRun> m_run; // Of the first job.
};

} // namespace calotype
