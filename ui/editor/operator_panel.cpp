#include "ui/editor/operator_panel.h"

#include "pipeline/library/document.h"
#include "pipeline/sidecar/setting_sets.h"
#include "ui/tools/parameter_form.h"
#include "ui/tools/values.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>
#include <QSettings>

namespace calotype {
namespace {

QString foldKey(const Instance &instance)
{
    return "tools/unfolded/" + instance.name();
}

bool startsUnfolded(const Instance &instance)
{
    const bool byDefault = instance.number == 1 && findOperatorType(instance.id)->panel.unfolded;
    return QSettings().value(foldKey(instance), byDefault).toBool();
}

} // namespace

OperatorPanel::OperatorPanel(const PanelContext &context, const Instance &instance)
    : m_context(context), m_instance(instance)
{
    setObjectName(instance.name());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 0);
    column->setSpacing(0);
    m_headerRow = makeHeader(*findOperatorType(instance.id));
    column->addWidget(m_headerRow);
    m_whyIdle = paragraph({}, "quiet");
    m_whyIdle->setObjectName("whyIdle");
    m_whyIdle->setContentsMargins(8, 0, 8, 8);
    column->addWidget(m_whyIdle);
    m_whyIdle->hide();
}

QWidget *OperatorPanel::makeHeader(const OperatorType &type)
{
    const bool isFirst = m_instance.number == 1;
    const QString name = titleOf(m_instance);
    auto *row = new QWidget;
    auto *header = new QHBoxLayout(row);
    header->setContentsMargins({});
    header->setSpacing(0);

    m_title = new FoldButton(name, FoldButton::Level::Panel);
    m_title->setObjectName("title");
    m_title->setToolTip(plainTip(type.tooltip));
    m_title->setChecked(startsUnfolded(m_instance));
    connect(m_title, &FoldButton::toggled, this, &OperatorPanel::refresh);
    connect(m_title, &FoldButton::clicked, this, [this](bool unfolded) {
        remember();
        if (unfolded) {
            emit wanted();
            emit opened();
        }
    });
    header->addWidget(m_title, 1);
    m_fixedTitle = new PlainLabel(name, "heading");
    m_fixedTitle->setContentsMargins(Slider::inset, 0, 0, 0);
    m_fixedTitle->setFixedHeight(m_title->sizeHint().height());
    header->addWidget(m_fixedTitle, 1);
    m_fixedTitle->hide();

    m_reset = iconButton("reset", tr("Reset %1").arg(name));
    m_reset->setObjectName("reset");
    connect(m_reset, &QAbstractButton::clicked, this, [this] { m_document.reset(m_instance); });
    header->addWidget(m_reset);

    if (isFirst && type.repeatable) {
        QToolButton *add = iconButton("add", tr("Add another %1").arg(name));
        add->setObjectName("add");
        if (type.maskable)
            add->setToolTip(plainTip(tr("Add another %1, which a mask can limit to a part of the picture").arg(name)));
        connect(add, &QAbstractButton::clicked, this, &OperatorPanel::addFurther);
        header->addWidget(add);
    } else if (!isFirst) {
        QToolButton *remove = iconButton("close", tr("Remove %1").arg(name));
        remove->setObjectName("remove");
        connect(remove, &QAbstractButton::clicked, this, [this] { m_document.removeInstance(m_instance); });
        header->addWidget(remove);
    }

    m_switch = switchButton(tr("%1 on").arg(name));
    m_switch->setObjectName("enabled");
    m_switch->setToolTip(tr("Switch %1 on or off").arg(name));
    connect(m_switch, &QAbstractButton::clicked, this, [this](bool on) {
        if (on)
            setUnfolded(true);
        m_document.setEnabled(m_instance, on);
    });
    header->addWidget(m_switch);
    return row;
}

void OperatorPanel::addFurther()
{
    const std::vector<Instance> before = m_document.instances(m_instance.id);
    m_document.addInstance(m_instance.id);
    for (const Instance &instance : m_document.instances(m_instance.id))
        if (std::ranges::count(before, instance) == 0)
            emit added(instance);
}

ParameterForm &OperatorPanel::form()
{
    if (!m_form) {
        m_form = new ParameterForm(m_context, m_instance);
        layout()->addWidget(m_form);
        emit grew();
    }
    return *m_form;
}

void OperatorPanel::setHeader(Header header)
{
    if (std::exchange(m_header, header) == header)
        return;
    m_headerRow->setVisible(header != Header::None);
    m_title->setVisible(header == Header::Folding);
    m_fixedTitle->setVisible(header == Header::Fixed);
    setStyleSheet(header == Header::Folding ? QString() : QString("calotype--OperatorPanel { border: none; }"));
}

void OperatorPanel::setListed(bool isListed)
{
    m_isListed = isListed;
    refresh();
    setVisible(isListed);
}

void OperatorPanel::setUnfolded(bool unfolded)
{
    m_title->setChecked(unfolded);
    if (unfolded)
        emit wanted();
}

void OperatorPanel::showFound(const QStringList &parameters, bool unfolded)
{
    m_usualFold = m_usualFold.value_or(m_title->isChecked());
    m_found = parameters;
    m_title->setChecked(unfolded);
    refresh();
}

void OperatorPanel::showAsUsual()
{
    m_found.clear();
    m_title->setChecked(std::exchange(m_usualFold, {}).value_or(m_title->isChecked()));
    refresh();
}

void OperatorPanel::discard()
{
    setParent(nullptr);
    hide();
    deleteLater();
}

void OperatorPanel::remember()
{
    if (!m_usualFold && m_instance.number == 1)
        QSettings().setValue(foldKey(m_instance), m_title->isChecked());
}

// Most tools are untouched on most photos, and their defaults can be slow to find: a lens is looked up for them.
bool OperatorPanel::isChanged() const
{
    return m_document.edit().find(m_instance) && m_document.settings(m_instance) != m_document.defaults(m_instance);
}

// If the first parameter is a file or a name, the title shows it, so that folded instances can be told apart.
void OperatorPanel::showSubject(bool changed)
{
    const Parameter &first = findOperatorType(m_instance.id)->parameters.front();
    if (first.kind != Parameter::Kind::File && first.kind != Parameter::Kind::Name)
        return;
    const QString subject = changed ? toText(m_document.settings(m_instance).values.at(first.key)) : QString();
    if (std::exchange(m_subject, subject) != subject)
        m_title->setDetail(subject.isEmpty() ? subject : first.describe(subject));
}

void OperatorPanel::refresh()
{
    if (!m_document.isOpen())
        return;
    const bool isActive = m_document.edit().isActive(m_instance);
    m_switch->setChecked(isActive);
    const OperatorType &type = *findOperatorType(m_instance.id);
    const QString reason = type.whyIdle ? type.whyIdle(m_document.edit(), *m_document.source()) : QString();
    const bool isOpen = m_isListed && (m_header != Header::Folding || m_title->isChecked());
    m_whyIdle->setText(reason);
    m_whyIdle->setVisible(isOpen && !reason.isEmpty());
    const bool changed = isChanged();
    // Such as the white balance as shot: the picture is as its values say, and on would be the same as off.
    const bool isAtRest = !isActive && !changed && (startsNeutral(type) || m_header == Header::Fixed);
    m_switch->setVisible(!isAtRest);
    m_title->setDimmed((!isActive && !isAtRest) || !reason.isEmpty());
    m_reset->setVisible(changed);
    showSubject(changed);

    if (isOpen)
        form().present(m_found, isActive || isAtRest);
    if (m_form)
        m_form->setVisible(isOpen && reason.isEmpty());
}

} // namespace calotype
