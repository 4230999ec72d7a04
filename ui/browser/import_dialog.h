#pragma once

#include "pipeline/core/worker.h"
#include "pipeline/library/photo_import.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace calotype {

// Asks what to import, where to, and under which names. It remembers what was accepted.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    // If `openFolder` is in a DCIM, the card that has that is offered.
    ImportDialog(const QString &openFolder, QWidget *parent);

    // Throws if they are wrong. They are not once it has been accepted.
    ImportSettings settings() const;
    void accept() override;

private:
    struct Survey {
        QString summary{};
        QString first{}; // The first photo. Empty if there is nothing to import.
    };

    void layOut();
    void findCards();
    void showCards(const QStringList &cards);
    void survey();
    void refresh();

    QComboBox *m_cards;
    QLineEdit *m_to;
    QLineEdit *m_name;
    QLineEdit *m_backup;
    QLabel *m_counts;
    QLabel *m_example;
    QLabel *m_message;
    QPushButton *m_start = nullptr;
    QStringList m_mounted;
    QString m_offered;              // What is in the field without the user's doing.
    std::optional<Survey> m_survey; // Nothing while it is being made.
    QTimer m_cardTimer;
    QTimer m_surveyTimer;
    Worker m_cardFinder;
    Worker m_surveyor;
};

} // namespace calotype
