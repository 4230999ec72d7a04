#pragma once

#include "pipeline/library/recipe.h"
#include "pipeline/operators/spots/retoucher.h"
#include "pipeline/sidecar/photo.h"

#include <QObject>

#include <deque>

namespace calotype {

class Document;
class Engine;
class Pipe;

// Makes changes to the open photo's retouching in turn, each as one step of the history. Those that need a search are
// worked out on a thread first. They are dropped if its retouching is changed by other means.
class RetouchQueue : public QObject {
    Q_OBJECT

public:
    struct Change {
        std::function<void(local::Retouching &)> apply{};
        Gesture gesture = Gesture::Begins;
        std::optional<local::Removal> shown{}; // The stroke to mark while it waits.
        bool healsDust = false;
        std::optional<int> target{}; // The circle or stroke that it changes, as the changes before it leave the list.
        bool erases = false;         // Whether that leaves its place.
    };

    RetouchQueue(Document &document, Engine &engine);
    ~RetouchQueue() override;

    // As it is stored, without the changes that wait.
    const local::Retouching &retouching() const { return m_retouching; }
    const std::deque<Change> &waiting() const { return m_waiting; }
    bool isBusy() const { return !m_waiting.empty(); }

    // Where a stored circle or stroke will be after the changes that wait. The circles are counted first.
    std::optional<int> placeOf(int index) const;

    void add(Change change);
    void cancel();
    // The same, but new strokes go on through left(). It happens by itself when another photo is opened.
    void handOver();

signals:
    void changed();
    void strokeAdded();
    void dustHealed(int count);
    void failed(const QString &message);
    // `rest` makes the strokes that were still waiting.
    void left(const calotype::Photo &photo, const calotype::Recipe &rest);

private:
    void follow();
    void startNext();
    void search(const local::Retouching &wanted, bool healsDust);
    void store(const local::Retouching &retouching);
    void fail(const QString &message);

    Document &m_document;
    Engine &m_engine;
    std::optional<Settings> m_settings; // What m_retouching was read from.
    local::Retouching m_retouching;
    std::deque<Change> m_waiting;
    Photo m_photo;     // The one that they are for.
    int m_request = 0; // The answer to any other is stale.
    bool m_isStoring = false;
    std::unique_ptr<Pipe> m_pipe;
};

} // namespace calotype
