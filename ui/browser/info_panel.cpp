#include "ui/browser/info_panel.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/shooting_text.h"
#include "ui/widgets/plain_label.h"

#include <QGridLayout>
#include <QLineEdit>

namespace calotype {
namespace {

QStringList keywordsIn(const QString &text)
{
    QStringList keywords;
    for (const QString &keyword : text.split(','))
        keywords += keyword.trimmed();
    keywords.removeAll({});
    return keywords;
}

// What is being typed stays.
void fill(QLineEdit &field, const QString &text)
{
    if (!field.isModified() && field.text() != text) {
        field.setText(text);
        field.setCursorPosition(0);
    }
}

std::optional<QString> takeTyped(QLineEdit &field)
{
    const bool isTyped = field.isModified();
    field.setModified(false);
    return isTyped ? std::optional(field.text().trimmed()) : std::nullopt;
}

} // namespace

InfoPanel::InfoPanel(const Shoot &shoot, AnnotationEditor &editor)
    : m_shoot(shoot), m_editor(editor), m_heading(new PlainLabel({}, "heading")), m_facts(new QGridLayout)
{
    setObjectName("info");
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(16 * fontMetrics().height());
    setWidget(new QWidget);
    auto *column = new QVBoxLayout(widget());
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(3);
    column->addWidget(m_heading);
    m_title = addField(*column, "title", tr("Title"));
    m_keywords = addField(*column, "keywords", tr("Keywords"));
    m_copyright = addField(*column, "copyright", tr("Copyright"));
    column->addSpacing(16);
    column->addLayout(m_facts);
    column->addStretch();

    // Not a form: in Qt 6.4, hiding one's rows corrupts memory if they wrap.
    m_facts->setColumnStretch(1, 1);
    m_facts->setHorizontalSpacing(10);
    m_facts->setVerticalSpacing(5);
    for (const auto &[caption, unknown] : factsAbout({})) {
        QLabel *value = paragraph();
        value->setMinimumWidth(1);
        const int row = m_facts->count() / 2;
        m_facts->addWidget(new PlainLabel(caption, "quiet"), row, 0, Qt::AlignTop);
        m_facts->addWidget(value, row, 1);
    }
    connect(&shoot, &Shoot::selectionChanged, this, &InfoPanel::commit);
    connect(&shoot, &Shoot::selectionChanged, this, &InfoPanel::refresh);
    connect(&shoot, &Shoot::changed, this, &InfoPanel::refresh);
}

QLineEdit *InfoPanel::addField(QVBoxLayout &column, const QString &name, const QString &caption)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(caption);
    column.addSpacing(7);
    column.addWidget(new PlainLabel(caption, "quiet"));
    column.addWidget(field);
    connect(field, &QLineEdit::editingFinished, this, &InfoPanel::commit);
    connect(field, &QLineEdit::returnPressed, this, &InfoPanel::finished);
    return field;
}

void InfoPanel::commit()
{
    const std::optional<QString> title = takeTyped(*m_title);
    const std::optional<QString> copyright = takeTyped(*m_copyright);
    const std::optional<QString> keywords = takeTyped(*m_keywords);
    if (!title && !copyright && !keywords)
        return;
    // Only the difference, so that each photo keeps the keywords that are its own, and those with a comma stay whole.
    const QStringList shown = keywordsIn(m_sharedKeywords.join(','));
    QStringList added = keywords ? keywordsIn(*keywords) : shown;
    QStringList removed = m_sharedKeywords;
    removed.removeIf([&](const QString &keyword) { return added.contains(keywordsIn(keyword).value(0)); });
    added.removeIf([&](const QString &keyword) { return shown.contains(keyword); });
    m_editor.apply(std::vector(m_photos),
                   title      ? tr("Title")
                   : keywords ? tr("Keywords")
                              : tr("Copyright"),
                   [=](Annotations &annotations) {
                       annotations.title = title.value_or(annotations.title);
                       annotations.copyright = copyright.value_or(annotations.copyright);
                       annotations.keywords.removeIf([&](const QString &keyword) { return removed.contains(keyword); });
                       annotations.keywords += added;
                       annotations.keywords.removeDuplicates();
                   });
}

void InfoPanel::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    refresh();
}

void InfoPanel::refresh()
{
    if (!isVisible())
        return;
    m_photos = m_shoot.selected();
    m_heading->setText(m_photos.size() == 1 ? m_photos.front().name()
                                            : tr("%n photo(s)", nullptr, int(m_photos.size())));
    widget()->setEnabled(!m_photos.empty());
    showText(*m_title, &Annotations::title);
    showText(*m_copyright, &Annotations::copyright);
    if (!m_keywords->isModified())
        showKeywords();
    showFacts();
}

void InfoPanel::showText(QLineEdit &field, QString Annotations::*text)
{
    const std::optional<QString> shared = m_shoot.all().shared(m_photos, text);
    fill(field, shared.value_or(QString()));
    field.setPlaceholderText(shared || m_photos.empty() ? QString() : tr("Various"));
}

void InfoPanel::showKeywords()
{
    m_sharedKeywords.clear();
    for (const Photo &photo : m_photos) {
        const QStringList &own = m_shoot.all().find(photo)->annotations.keywords;
        if (&photo == &m_photos.front())
            m_sharedKeywords = own;
        m_sharedKeywords.removeIf([&](const QString &keyword) { return !own.contains(keyword); });
    }
    fill(*m_keywords, m_sharedKeywords.join(", "));
    m_keywords->setPlaceholderText(m_photos.size() > 1 ? tr("Add to all, with commas") : tr("With commas between"));
}

void InfoPanel::showFacts()
{
    const PhotoInfo *info = m_photos.size() == 1 ? m_shoot.all().find(m_photos.front()) : nullptr;
    int row = 0;
    for (const auto &[caption, value] : factsAbout(info ? *info : PhotoInfo())) {
        auto *label = static_cast<QLabel *>(m_facts->itemAtPosition(row, 1)->widget());
        label->setText(value);
        label->setVisible(!value.isEmpty());
        m_facts->itemAtPosition(row++, 0)->widget()->setVisible(!value.isEmpty());
    }
}

} // namespace calotype
