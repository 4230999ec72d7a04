#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/sidecar/photo.h"

#include <QObject>

#include <stop_token>

namespace calotype {

class BatchEditor;
class Document;

// Finds photos' Lightroom edits in the background, and has them converted as one command that can be undone.
class LightroomEdits : public QObject {
    Q_OBJECT

public:
    // Of the photos that a conversion was asked for.
    struct Report {
        std::vector<Photo> found{};
        QStringList unmatched{};
        QStringList failures{};
    };

    LightroomEdits(JobQueue &jobs, Document &document, BatchEditor &batchEditor);
    ~LightroomEdits() override;

    // In place of any edit that they have.
    void convert(const std::vector<Photo> &photos);
    // Only those of its photos that have no edit of ours.
    void convertFolder(const QString &folder);

signals:
    // Whether the open photo has no edit of ours, and one of Lightroom's that would change it.
    void offered(bool isOnOffer);
    void started(const calotype::LightroomEdits::Report &report);

private:
    void lookAtOpenPhoto();
    void search(const std::function<std::vector<Photo>()> &photos, bool skipsEdited);

    Document &m_document;
    BatchEditor &m_batchEditor;
    int m_look = 0; // Counts the looks at the open photo, of which only the last holds.
    std::stop_source m_closing;
    JobQueue::Lane m_looking;
    JobQueue::Lane m_searching;
};

} // namespace calotype
