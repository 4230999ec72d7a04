#pragma once

#include "pipeline/edit/record.h"
#include "ui/looks/outline.h"
#include "ui/looks/recipe.h"
#include "ui/window/studio.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <deque>

namespace calotype {

// Follows a recipe on every photo of the selection, in the background, as one deed that can be undone.
class Restyler : public QObject {
    Q_OBJECT

public:
    explicit Restyler(const Studio &studio, QObject *parent = nullptr);
    ~Restyler() override;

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
    void serve(const Photo &photo, const Outline &outline);
    void pass(const Photo &photo, const QString &failure);
    std::vector<JobPointer> take(const Photo &photo);
    void count(Job &job);
    void report(const Job &job) const;

    Studio m_studio;
    std::map<Photo, std::vector<JobPointer>> m_waiting; // Oldest first.
    std::deque<Photo> m_order;
    int m_inHand = 0; // How many photos are being read.
    QDeadlineTimer m_nextNews;
    QThreadPool m_readers;
};

} // namespace calotype
