#include "ui/tools/lens/lens_control.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/lens/database.h"
#include "pipeline/operators/lens/measurement.h"
#include "ui/tools/values.h"
#include "ui/widgets/control.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>
#include <QVBoxLayout>

#include <cmath>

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

QString accountOfBuiltIn(const LensCorrection &correction)
{
    QStringList parts;
    if (!correction.distortion.empty() || !correction.tangential.isNull())
        parts += Control::tr("distortion");
    if (correction.hasFringes())
        parts += Control::tr("colour fringes");
    if (!correction.vignetting.empty())
        parts += Control::tr("vignetting");
    return Control::tr("The camera has stored corrections in this raw, for %1.").arg(parts.join(", "));
}

// What a newer version stored may have another form.
QString textIn(const Settings &settings, const QString &key)
{
    return isFromNewerVersion(settings) ? QString() : toText(settings.values.at(key));
}

std::optional<lens::Calibration> builtInOf(const Document &document)
{
    return lens::Calibration::builtIn(*document.source(), textIn(document.settings({"lens"}), "built_in_calibration"));
}

Fringes fringesOf(const Document &document)
{
    return lens::Measurement::inUse(textIn(document.settings({"fringes"}), "measurement"), *document.source());
}

QLabel *accountLabel()
{
    QLabel *label = paragraph();
    label->setObjectName("found");
    return label;
}

// A parameter's usual control, with room for more.
class WrappedControl : public Control {
protected:
    WrappedControl(const Document &document, const Parameter &parameter)
        : m_document(document), m_usual(Control::create(parameter)), m_column(new QVBoxLayout(this))
    {
        m_column->setContentsMargins({});
        m_column->setSpacing(0);
        m_column->addWidget(m_usual);
        connect(m_usual, &Control::edited, this, &Control::edited);
    }

    const Document &m_document;
    Control *m_usual;
    QVBoxLayout *m_column;
};

// Most photos have no corrections of their own, and then there is nothing to choose.
class BuiltInControl : public WrappedControl {
public:
    BuiltInControl(const Document &document, const Parameter &parameter) : WrappedControl(document, parameter) {}

    void present(const State &state) override
    {
        const bool hasAny = builtInOf(m_document).has_value();
        m_usual->present(hasAny && state.isActive ? state : State{false, false});
        m_usual->setEnabled(hasAny);
    }
};

// While the tool is off, so is each of the profile's corrections. One that is switched on then is on alone.
class CorrectionControl : public WrappedControl {
public:
    CorrectionControl(Document &document, const Parameter &parameter) : WrappedControl(document, parameter)
    {
        disconnect(m_usual, &Control::edited, this, &Control::edited);
        connect(m_usual, &Control::edited, this, [&document, key = parameter.key](const Value &value) {
            std::map<QString, Value> values;
            if (!document.edit().isActive({"lens"}))
                values = {{"profile_distortion", false}, {"profile_fringes", false}, {"profile_vignetting", false}};
            values[key] = value;
            document.setValues({"lens"}, values, Gesture::Begins);
        });
    }

    void present(const State &state) override { m_usual->present(state.isActive ? state : State{false, false}); }
};

class FringesControl : public WrappedControl {
public:
    FringesControl(const Document &document, const Parameter &amount)
        : WrappedControl(document, amount), m_account(accountLabel())
    {
        m_account->setContentsMargins(Slider::inset, 3, Slider::inset, 6);
        m_column->insertWidget(0, m_account);
    }

    void present(const State &state) override
    {
        m_usual->present(state);
        m_account->setText(account());
    }

private:
    QString account() const
    {
        const Source &source = *m_document.source();
        if (!source.sensor)
            return Control::tr("Fringes are measured only in raws. Lens corrections has sliders for other photos.");
        const Fringes fringes = fringesOf(m_document);
        if (fringes == Fringes())
            return Control::tr("This photo's edges show no fringes that can be measured.");
        const auto pixels = [corner = std::hypot(source.size().width(), source.size().height()) / 2](
                                const auto &terms) { return QLocale().toString(largestShift(terms) * corner, 'f', 1); };
        return Control::tr("Red is out of line by up to %1 px, and blue by up to %2 px.")
            .arg(pixels(fringes.red), pixels(fringes.blue));
    }

    QLabel *m_account;
};

class LensControl : public Control {
public:
    LensControl(const Document &document, const Parameter &model)
        : m_document(document), m_account(accountLabel()), m_search(new QLineEdit)
    {
        setObjectName(model.key);
        setAccessibleName(model.label);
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
            leaveKeysToPage(*this);
        });
    }

    void present(const State &state) override
    {
        const Source &source = *m_document.source();
        const Settings settings = m_document.settings({"lens"});
        const auto number = [&](const QString &key) { return float(numberIn(settings, key)); };
        const lens::LensChoice choice{toText(state.value), number("focal_length"), number("aperture")};
        const bool wantsBuiltIn = choice.model == lens::fromMetadata && settings.values.at("built_in") == Value(true);
        const std::optional<lens::Calibration> builtIn = wantsBuiltIn ? builtInOf(m_document) : std::nullopt;
        const lens::Calibration used =
            builtIn ? *builtIn : lens::Calibration::inUse(textIn(settings, "calibration"), source, choice);
        QStringList lines{builtIn ? accountOfBuiltIn(used) : accountOf(used, lens::Shot::of(source, choice))};
        if (used.hasFringes() && m_document.edit().isActive({"fringes"}) && fringesOf(m_document) != Fringes())
            lines += Control::tr("The Chromatic aberration tool removes the fringes in its place.");
        if (!used.vignetting.empty() && lens::hasEvenCorners(source))
            lines += Control::tr("The raw's own gains have corrected the vignetting already.");
        m_account->setText(lines.join('\n'));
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

Control *lensControl(const PanelContext &context, const Parameter &parameter)
{
    if (parameter.key == "built_in")
        return new BuiltInControl(context.document, parameter);
    if (parameter.kind == Parameter::Kind::Toggle)
        return new CorrectionControl(context.document, parameter);
    if (parameter.kind == Parameter::Kind::Number)
        return new FringesControl(context.document, parameter);
    return new LensControl(context.document, parameter);
}

} // namespace calotype
