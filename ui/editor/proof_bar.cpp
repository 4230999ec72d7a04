#include "ui/editor/proof_bar.h"

#include "pipeline/colour/proof.h"
#include "pipeline/core/error.h"
#include "ui/context/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QSettings>

namespace calotype {
namespace {

constexpr auto profileKey = "view/proofProfile";
constexpr auto intentKey = "view/proofIntent";
constexpr auto paperKey = "view/proofPaper";

std::vector<Option> spaces()
{
    std::vector<Option> options;
    // The linear spaces would only repeat a gamut.
    for (const QString &name : Profile::names())
        if (!name.startsWith("linear"))
            options.push_back({name, Profile::label(name)});
    return options;
}

std::vector<Option> intents()
{
    return {{"relative", ProofBar::tr("Relative")}, {"perceptual", ProofBar::tr("Perceptual")}};
}

void describe(QWidget *widget, const char *objectName, const QString &name, const QString &tip)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(name);
    widget->setToolTip(plainTip(tip));
}

} // namespace

ProofBar::ProofBar(const Actions &actions, QWidget *parent)
    : QFrame(parent), m_switch(actions[Command::SoftProof]), m_profile(new OptionBox(spaces)),
      m_intent(new OptionBox(intents)), m_paper(switchButton({})), m_problem(new PlainLabel)
{
    setObjectName("proofBar");
    describe(m_profile, "profile", tr("Proof profile"),
             tr("A colour space, or the profile of a printer and its paper"));
    describe(m_intent, "intent", tr("Rendering intent"),
             tr("Relative keeps the colours that can be printed. Perceptual moves all, to keep them apart"));
    describe(m_paper, "paper", tr("Paper white"), tr("Shows the paper's own white and the ink's own black"));
    m_paper->setText(m_paper->accessibleName());
    m_intent->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_profile->setMaximumWidth(16 * fontMetrics().height());

    const QSettings settings;
    m_profile->offerFiles(tr("ICC profiles (*.icc *.icm *.ICC *.ICM)"), QDir::homePath());
    m_profile->setValue(settings.value(profileKey, "srgb").toString());
    m_intent->setValue(settings.value(intentKey).toString() == "perceptual" ? QString("perceptual")
                                                                            : QString("relative"));
    m_paper->setChecked(settings.value(paperKey).toBool());

    QAction *gamut = actions[Command::GamutWarning];
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_profile, 100);
    row->addWidget(m_intent);
    row->addWidget(m_paper);
    row->addStretch(1);
    row->addWidget(actionButton(gamut));
    m_problem->setObjectName("problem");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 4, 10, 4);
    column->addLayout(row);
    column->addWidget(m_problem);
    hide();

    // The warning is about the proof's gamut, so it is never on alone.
    m_switch->setCheckable(true);
    gamut->setCheckable(true);
    connect(gamut, &QAction::toggled, this, [this](bool on) { m_switch->setChecked(on || m_switch->isChecked()); });
    connect(m_switch, &QAction::toggled, this, [this, gamut](bool on) {
        gamut->setChecked(on && gamut->isChecked());
        setVisible(on);
        prepare();
    });

    const auto remember = [this](const char *key) {
        return [this, key](const QVariant &value) {
            QSettings().setValue(key, value);
            prepare();
        };
    };
    connect(m_profile, &OptionBox::chosen, this, remember(profileKey));
    connect(m_profile, &OptionBox::chosenAgain, this, &ProofBar::prepare);
    connect(m_intent, &OptionBox::chosen, this, remember(intentKey));
    connect(m_paper, &QCheckBox::toggled, this, remember(paperKey));
}

void ProofBar::prepare()
{
    m_proof.reset();
    const QString failure = failureOf([this] {
        if (!m_switch->isChecked())
            return;
        const QString name = m_profile->value();
        const Profile profile = Profile::named(Profile::names().contains(name) ? name : QDir::home().filePath(name));
        m_proof =
            std::make_shared<const Proof>(profile, Proof::Options{.isPerceptual = m_intent->value() == "perceptual",
                                                                  .showsPaper = m_paper->isChecked()});
    });
    const bool hasTables = m_proof && m_proof->look.size > 0;
    m_intent->setEnabled(hasTables);
    m_paper->setEnabled(hasTables);
    m_problem->setText(tr("There is no proof: %1").arg(failure));
    m_problem->setToolTip(plainTip(failure));
    m_problem->setVisible(!failure.isEmpty());
    emit changed();
}

} // namespace calotype
