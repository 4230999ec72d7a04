#pragma once

#include <QFrame>

#include <memory>

class QAction;
class QCheckBox;
class QLabel;

namespace calotype {

class Actions;
class OptionBox;
struct Proof;

// The settings of the soft proof. It is there only while that is on, so a proof is never mistaken for the photo.
class ProofBar : public QFrame {
    Q_OBJECT

public:
    explicit ProofBar(const Actions &actions, QWidget *parent = nullptr);

    // Null while it is off, or its profile cannot be used.
    const std::shared_ptr<const Proof> &proof() const { return m_proof; }

signals:
    void changed();

private:
    void prepare();

    QAction *m_switch;
    OptionBox *m_profile;
    OptionBox *m_intent;
    QCheckBox *m_paper;
    QLabel *m_problem;
    std::shared_ptr<const Proof> m_proof;
};

} // namespace calotype
