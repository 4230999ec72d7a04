#pragma once

#include "pipeline/library/lightroom_edits.h"
#include "ui/context/app_context.h"

#include <QSet>

namespace calotype {

// Offers to convert the open photo's Lightroom edit, and carries out the command that does so for the selection.
class LightroomOffer : public QObject {
    Q_OBJECT

public:
    explicit LightroomOffer(const AppContext &app, QObject *parent = nullptr);

    // A sentence about settings that were not converted; empty if there are none.
    static QString leftOut(const QStringList &unmatched);

private:
    void show(bool isOnOffer);
    void report(const LightroomEdits::Report &report) const;

    AppContext m_app;
    LightroomEdits m_edits;
    QSet<QString> m_declined; // Folders.
};

} // namespace calotype
