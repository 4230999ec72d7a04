#include "ui/tools/lens/lens_control.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/lens/database.h"
#include "ui/tools/values.h"
#include "ui/widgets/control.h"
#include "ui/widgets/slider.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>
#include <QVBoxLayout>

namespace calotype {
namespace {

QString accountOf(const lens::Calibration &calibration, const lens::Shot &shot)
{
    if (calibration.lens.isEmpty())
        return shot.lens.isEmpty()
                   ? Control::tr("No profile: the photo does not name its lens. Search for it, or correct by hand.")
                   : Control::tr("No profile was found for %1. Search for one, or correct by hand.").arg(shot.lens);
    QStringList lines{Control::tr("%1, at %2 mm").arg(calibration.lens, QLocale().toString(calibration.focalLength))};
    if (calibration.distortion.empty())
        lines += Control::tr("Its distortion has not been measured.");
    if (calibration.red.empty())
        lines += Control::tr("Its colour fringes have not been measured.");
    if (calibration.vignetting.empty())
        lines += shot.aperture == 0 ? Control::tr("Vignetting needs the aperture, which the photo does not give.")
                                    : Control::tr("Its vignetting has not been measured.");
    return lines.join('\n');
}

class LensControl : public Control {
public:
    LensControl(const Document &document, const Parameter &model)
        : m_document(document), m_account(new QLabel), m_search(new QLineEdit)
    {
        setObjectName(model.key);
        setAccessibleName(model.label);
        m_account->setObjectName("found");
        m_account->setTextFormat(Qt::PlainText);
        m_account->setWordWrap(true);
        m_search->setObjectName("search");
        m_search->setAccessibleName(Control::tr("Search for a lens"));
        m_search->setPlaceholderText(Control::tr("Search for another lens"));
        m_search->setToolTip(
            Control::tr("Type parts of its name, such as nikon 50 1.8. Leave it empty for the photo's own lens"));
        m_search->setClearButtonEnabled(true);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(Slider::inset, 3, Slider::inset, 6);
        column->addWidget(m_account);
        column->addWidget(m_search);

        auto *matches = new QStringListModel(this);
        auto *completer = new QCompleter(matches, this);
        completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        completer->setMaxVisibleItems(12);
        completer->setWidget(m_search);
        connect(m_search, &QLineEdit::textEdited, this, [this, matches, completer](const QString &words) {
            matches->setStringList(words.isEmpty() ? QStringList() : lens::lensNames(words));
            // Names are longer than the panel is wide, and differ at their ends.
            QRect anchor = m_search->rect();
            anchor.setLeft(std::min(0, anchor.width() - 28 * fontMetrics().height()));
            completer->complete(anchor);
            if (words.isEmpty() && m_model != lens::fromMetadata)
                emit edited(QString(lens::fromMetadata), Gesture::Begins);
        });
        connect(completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &name) {
            emit edited(name, Gesture::Begins);
            showModel();
        });
    }

    void present(const State &state) override
    {
        const Source &source = *m_document.source();
        const Settings settings = m_document.settings({"lens"});
        const auto number = [&](const QString &key) { return float(numberIn(settings, key)); };
        const lens::LensChoice choice{toText(state.value), number("focal_length"), number("aperture")};
        m_account->setText(
            accountOf(lens::Calibration::inUse(toText(settings.values.at("calibration")), source, choice),
                      lens::Shot::of(source, choice)));
        if (std::exchange(m_model, choice.model) != choice.model || !m_search->hasFocus())
            showModel();
    }

private:
    void showModel()
    {
        m_search->setText(m_model == lens::fromMetadata ? QString() : m_model);
        m_search->setCursorPosition(0);
    }

    const Document &m_document;
    QLabel *m_account;
    QLineEdit *m_search;
    QString m_model;
};

} // namespace

Control *lensControl(const PanelContext &context, const Parameter &model)
{
    return new LensControl(context.document, model);
}

} // namespace calotype
