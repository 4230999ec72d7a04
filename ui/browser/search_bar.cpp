#include "ui/browser/search_bar.h"

#include "pipeline/library/shoot.h"
#include "ui/widgets/buttons.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDateEdit>
#include <QHBoxLayout>

namespace calotype {
namespace {

// After its fixed items, it offers what the shoot's photos have at the moment that it is opened.
class Facet : public QComboBox {
public:
    using TextOf = std::function<QString(const PhotoInfo &)>;

    Facet(const Shoot &shoot, const QString &objectName, const QString &name, const QStringList &fixed, TextOf textOf)
        : m_shoot(shoot), m_fixed(int(fixed.size())), m_textOf(std::move(textOf))
    {
        setObjectName(objectName);
        setAccessibleName(name);
        setToolTip(name);
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(8);
        setMaximumWidth(14 * fontMetrics().height());
        setMaxVisibleItems(20);
        addItems(fixed);
    }

    void showPopup() override
    {
        fill();
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        if (event->reason() != Qt::PopupFocusReason)
            fill();
        QComboBox::focusInEvent(event);
    }

private:
    void fill()
    {
        const int index = currentIndex();
        const QString chosen = currentData().toString();
        QStringList texts =
            m_shoot.all().distinct([this](const PhotoInfo &info) { return QStringList(m_textOf(info)); });
        if (index >= m_fixed && !texts.contains(chosen))
            texts += chosen;
        model()->removeRows(m_fixed, count() - m_fixed);
        for (const QString &text : std::as_const(texts))
            addItem(text, text);
        setCurrentIndex(index < m_fixed ? index : findData(chosen));
    }

    const Shoot &m_shoot;
    int m_fixed;
    TextOf m_textOf;
};

void choose(QComboBox &box, const QString &text)
{
    if (!text.isEmpty() && box.findData(text) < 0)
        box.addItem(text, text);
    box.setCurrentIndex(text.isEmpty() ? 0 : box.findData(text));
}

QDateEdit *dayField(const QString &objectName, const QString &name)
{
    auto *field = new QDateEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setDisplayFormat("yyyy-MM-dd");
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setKeyboardTracking(false);
    return field;
}

QString yearOf(const PhotoInfo &info)
{
    return info.shooting.taken.isValid() ? QString::number(info.shooting.taken.date().year()) : QString();
}

constexpr int betweenDays = 1;

} // namespace

SearchBar::SearchBar(Shoot &shoot)
    : m_shoot(shoot),
      m_dates(new Facet(shoot, "dates", tr("Filter by date"), {tr("Any date"), tr("Between two days")}, yearOf)),
      m_from(dayField("from", tr("First day"))), m_to(dayField("to", tr("Last day"))),
      m_camera(new Facet(shoot, "camera", tr("Filter by camera"), {tr("Any camera")},
                         [](const PhotoInfo &info) { return cameraOf(info.shooting); })),
      m_lens(new Facet(shoot, "lenses", tr("Filter by lens"), {tr("Any lens")},
                       [](const PhotoInfo &info) { return info.shooting.lens; })),
      m_type(new Facet(shoot, "type", tr("Filter by file type"), {tr("Any file type")},
                       [](const PhotoInfo &info) { return typeOf(info.photo.path); }))
{
    setObjectName("searchBar");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 14, 6);
    row->setSpacing(8);
    for (QWidget *part : std::initializer_list<QWidget *>{m_dates, m_from, m_to, m_camera, m_lens, m_type})
        row->addWidget(part, 2);
    row->addStretch(1);
    QPushButton *save = panelButton("search", tr("Save search…"));
    save->setObjectName("saveSearch");
    row->addWidget(save);

    connect(save, &QPushButton::clicked, this, &SearchBar::saveWanted);
    connect(m_dates, &QComboBox::activated, this, &SearchBar::chooseDates);
    for (QComboBox *box : {m_camera, m_lens, m_type})
        connect(box, &QComboBox::activated, this, &SearchBar::apply);
    for (QDateEdit *field : {m_from, m_to})
        connect(field, &QDateEdit::dateChanged, this, &SearchBar::apply);
    connect(&shoot, &Shoot::filterChanged, this, &SearchBar::showFilter);
    showFilter();
}

bool SearchBar::isFiltering() const
{
    return std::ranges::any_of(std::array{m_dates, m_camera, m_lens, m_type},
                               [](const QComboBox *box) { return box->currentIndex() > 0; });
}

void SearchBar::clear()
{
    for (QComboBox *box : {m_dates, m_camera, m_lens, m_type})
        box->setCurrentIndex(0);
    apply();
}

// Two days start as the day of the current photo, which is often the one that is wanted.
void SearchBar::chooseDates()
{
    if (const int year = m_dates->currentData().toInt(); year != 0 || !m_shoot.shown().filter().from.isValid()) {
        const PhotoInfo *current = m_shoot.all().find(m_shoot.current().value_or(Photo()));
        const bool hasDay = current && current->shooting.taken.isValid();
        const QDate day = hasDay ? current->shooting.taken.date() : QDate::currentDate();
        const QSignalBlocker first(m_from);
        const QSignalBlocker last(m_to);
        m_from->setDate(year != 0 ? QDate(year, 1, 1) : day);
        m_to->setDate(year != 0 ? QDate(year, 12, 31) : day);
    }
    apply();
    showFilter();
}

void SearchBar::apply()
{
    PhotoFilter filter = m_shoot.shown().filter();
    const bool hasDates = m_dates->currentIndex() > 0;
    filter.from = hasDates ? m_from->date() : QDate();
    filter.to = hasDates ? m_to->date() : QDate();
    filter.camera = m_camera->currentData().toString();
    filter.lens = m_lens->currentData().toString();
    filter.type = m_type->currentData().toString();
    m_shoot.setFilter(filter);
}

void SearchBar::showFilter()
{
    const PhotoFilter &filter = m_shoot.shown().filter();
    const int year = filter.from.year();
    if (!filter.from.isValid())
        m_dates->setCurrentIndex(0);
    else if (m_dates->currentIndex() != betweenDays && filter.from == QDate(year, 1, 1) &&
             filter.to == QDate(year, 12, 31))
        choose(*m_dates, QString::number(year));
    else
        m_dates->setCurrentIndex(betweenDays);
    for (const auto &[field, day] : {std::pair(m_from, filter.from), std::pair(m_to, filter.to)}) {
        const QSignalBlocker blocker(field);
        field->setDate(day);
        field->setVisible(m_dates->currentIndex() == betweenDays);
    }
    choose(*m_camera, filter.camera);
    choose(*m_lens, filter.lens);
    choose(*m_type, filter.type);
}

} // namespace calotype
