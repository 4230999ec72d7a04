#include "ui/browser/filter_bar.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/labels.h"
#include "ui/browser/photo_view.h"
#include "ui/browser/remembered.h"
#include "ui/browser/search_bar.h"
#include "ui/context/actions.h"
#include "ui/widgets/buttons.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QSlider>

namespace calotype {
namespace {

// The options are in the order of their enumeration. A click leaves the keys with the grid.
QComboBox *choice(const QString &objectName, const QString &name, const QStringList &options)
{
    auto *box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(options);
    return box;
}

QSlider *sizeSlider(PhotoView &grid)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("thumbnailSize");
    slider->setAccessibleName(FilterBar::tr("Thumbnail size"));
    slider->setToolTip(slider->accessibleName());
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setFixedWidth(96);
    slider->setRange(110, 400);
    slider->setSingleStep(20);
    slider->setPageStep(60);
    slider->setValue(remembered("thumbnailSize", 170).toInt());
    grid.setLeastCellWidth(slider->value());
    QObject::connect(slider, &QSlider::valueChanged, &grid, [&grid](int width) {
        grid.setLeastCellWidth(width);
        remember("thumbnailSize", width);
    });
    return slider;
}

} // namespace

FilterBar::FilterBar(const Actions &actions, Shoot &shoot, PhotoView &grid, SearchBar &more)
    : m_shoot(shoot), m_more(more), m_text(new QLineEdit),
      m_stars(choice("stars", tr("Filter by rating"),
                     {tr("Any rating"), tr("Not rejected"), tr("Rejected"), tr("No stars"), tr("1 star or more"),
                      tr("2 stars or more"), tr("3 stars or more"), tr("4 stars or more"), tr("5 stars")})),
      m_edits(choice("edits", tr("Filter by edit"), {tr("Edited or not"), tr("Edited"), tr("Not edited")})),
      m_showsMore(iconButton("filter", tr("Filter by date, camera, lens or file type"))),
      m_clear(iconButton("close", tr("Show all photos")))
{
    setObjectName("filterBar");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 14, 6);
    row->setSpacing(0);
    row->addWidget(actionButton(actions[Command::ShowFolders]));
    row->addSpacing(8);
    addFilters(*row, grid);
    row->addStretch(1);
    for (const Command command : {Command::ShowSubFolders, Command::ShowStacks}) {
        row->addSpacing(2);
        row->addWidget(actionButton(actions[command]));
    }
    addOrder(*row);
    row->addSpacing(14);
    row->addWidget(sizeSlider(grid));
    connect(&shoot, &Shoot::filterChanged, this, &FilterBar::showFilter);
    showFilter();
}

void FilterBar::addFilters(QHBoxLayout &row, PhotoView &grid)
{
    m_text->setObjectName("words");
    m_text->setAccessibleName(tr("Search"));
    m_text->setPlaceholderText(tr("Search"));
    m_text->setToolTip(tr("Looks in names, sub-folders, texts, keywords, cameras and lenses"));
    m_text->setMaximumWidth(12 * fontMetrics().height());
    connect(m_text, &QLineEdit::textEdited, this, &FilterBar::apply);
    connect(m_text, &QLineEdit::returnPressed, &grid, qOverload<>(&QWidget::setFocus));
    row.addWidget(m_text, 2);
    for (QComboBox *box : {m_stars, m_edits}) {
        connect(box, &QComboBox::activated, this, &FilterBar::apply);
        row.addSpacing(8);
        row.addWidget(box);
    }
    row.addSpacing(8);
    for (const ColourLabel label : colourLabels) {
        QToolButton *button = m_labels[label] = labelButton(label, tr("Show the label: %1").arg(nameOf(label)));
        connect(button, &QToolButton::clicked, this, &FilterBar::apply);
        row.addWidget(button);
    }
    m_showsMore->setObjectName("more");
    m_showsMore->setCheckable(true);
    m_more.hide();
    connect(m_showsMore, &QToolButton::toggled, &m_more, &QWidget::setVisible);
    // A filter that is out of sight would be forgotten.
    connect(m_showsMore, &QToolButton::clicked, this, [this](bool isShown) {
        if (!isShown)
            m_more.clear();
    });
    row.addSpacing(4);
    row.addWidget(m_showsMore);
    m_clear->setObjectName("clear");
    connect(m_clear, &QToolButton::clicked, this,
            [this] { m_shoot.setFilter({.collection = m_shoot.shown().filter().collection}); });
    row.addSpacing(4);
    row.addWidget(m_clear);
}

void FilterBar::addOrder(QHBoxLayout &row)
{
    QComboBox *order = choice("order", tr("Sort by"), {tr("By name"), tr("By capture time"), tr("By rating")});
    const QStringList storedAs{"name", "capture-time", "rating"};
    order->setCurrentIndex(std::max(0, int(storedAs.indexOf(remembered("order", {}).toString()))));
    QToolButton *reverse = iconButton("reverse", tr("Reverse the order"));
    reverse->setObjectName("reverse");
    reverse->setCheckable(true);
    reverse->setChecked(remembered("reversed", false).toBool());
    const auto sort = [this, order, reverse, storedAs] {
        m_shoot.setOrder(Order(order->currentIndex()), reverse->isChecked());
        remember("order", storedAs.at(order->currentIndex()));
        remember("reversed", reverse->isChecked());
    };
    connect(order, &QComboBox::activated, this, sort);
    connect(reverse, &QToolButton::clicked, this, sort);
    sort();
    row.addSpacing(8);
    row.addWidget(order);
    row.addSpacing(2);
    row.addWidget(reverse);
}

void FilterBar::apply()
{
    PhotoFilter filter = m_shoot.shown().filter();
    filter.stars = PhotoFilter::Stars(m_stars->currentIndex());
    filter.edits = PhotoFilter::Edits(m_edits->currentIndex());
    filter.text = m_text->text();
    filter.labels.clear();
    for (const auto &[label, button] : m_labels)
        if (button->isChecked())
            filter.labels.insert(label);
    m_shoot.setFilter(filter);
}

void FilterBar::showFilter()
{
    const PhotoFilter &filter = m_shoot.shown().filter();
    if (m_text->text() != filter.text)
        m_text->setText(filter.text);
    m_stars->setCurrentIndex(int(filter.stars));
    m_edits->setCurrentIndex(int(filter.edits));
    for (const auto &[label, button] : m_labels)
        button->setChecked(filter.labels.contains(label));
    m_clear->setVisible(filter != PhotoFilter{.collection = filter.collection});
    if (m_more.isFiltering())
        m_showsMore->setChecked(true);
}

void FilterBar::startSearch()
{
    m_showsMore->setChecked(true);
    m_text->setFocus();
    m_text->selectAll();
}

} // namespace calotype
