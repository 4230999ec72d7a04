#pragma once

#include "pipeline/library/photo_edit.h"
#include "pipeline/library/recipe.h"
#include "pipeline/sidecar/record.h"
#include "ui/context/app_context.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <deque>

namespace calotype {

// Follows a recipe on every photo of the selection, in the background, as one deed that can be undone.
class BatchEditor : public QObject {
    Q_OBJECT

public:
    explicit BatchEditor(const AppContext &app, QObject *parent = nullptr);
    ~BatchEditor() override;

    void apply(const Recipe &recipe);

protected:
    // Asks before the window closes on work that is not done.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Done {
        Photo photo;
        History before;
        History after;
    };
    struct Job {
        Recipe recipe;
        std::vector<Photo> photos;
        std::size_t left = 0;
        std::vector<Done> done{};
        QStringList failures{};
    };
    using JobPointer = std::shared_ptr<Job>;

    void start(const JobPointer &job);
    void takeBack(const JobPointer &job);
    void takeBack(const Done &done);
    void advance();
    void prepare(const Photo &photo, const Record &record);
    void serve(const Photo &photo, const PhotoEdit &edit);
    void pass(const Photo &photo, const QString &failure);
    std::vector<JobPointer> take(const Photo &photo);
    void count(Job &job);
    void report(const Job &job) const;

    AppContext m_app;
    std::map<Photo, std::vector<JobPointer>> m_waiting; // Oldest first.
    std::deque<Photo> m_order;
    int m_inHand = 0; // How many photos are being read.
    QDeadlineTimer m_nextNews;
    QThreadPool m_readers;
};

} // namespace calotype
