#include "ui/browser/info_panel.h"

#include "pipeline/library/shoot.h"
#include "pipeline/metadata/keywords.h"
#include "ui/browser/caption_edit.h"
#include "ui/browser/keyword_edit.h"
#include "ui/browser/shooting_text.h"
#include "ui/widgets/plain_label.h"

#include <QGridLayout>

namespace calotype {
namespace {

QString textOf(const QStringList &keywords)
{
    return keywordText(keywords.join(", "));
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

void fill(CaptionEdit &field, const QString &text)
{
    if (!field.document()->isModified() && field.text() != text)
        field.setPlainText(text);
}

std::optional<QString> takeTyped(CaptionEdit &field)
{
    const bool isTyped = field.document()->isModified();
    field.document()->setModified(false);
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
    m_title = addField<QLineEdit>(*column, "title", tr("Title"));
    m_caption = addField<CaptionEdit>(*column, "caption", tr("Caption"));
    m_keywords = addField<KeywordEdit>(*column, "keywords", tr("Keywords"));
    m_creator = addField<QLineEdit>(*column, "creator", tr("Creator"));
    m_copyright = addField<QLineEdit>(*column, "copyright", tr("Copyright"));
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

void InfoPanel::setKeywordSource(std::function<QStringList()> source)
{
    m_keywords->setSource(std::move(source));
}

template <typename Field>
Field *InfoPanel::addField(QVBoxLayout &column, const QString &name, const QString &caption)
{
    auto *field = new Field;
    field->setObjectName(name);
    field->setAccessibleName(caption);
    column.addSpacing(7);
    column.addWidget(new PlainLabel(caption, "quiet"));
    column.addWidget(field);
    connect(field, &Field::editingFinished, this, &InfoPanel::commit);
    connect(field, &Field::returnPressed, this, &InfoPanel::finished);
    return field;
}

void InfoPanel::commit()
{
    const std::optional<QString> title = takeTyped(*m_title);
    const std::optional<QString> caption = takeTyped(*m_caption);
    const std::optional<QString> creator = takeTyped(*m_creator);
    const std::optional<QString> copyright = takeTyped(*m_copyright);
    const std::optional<QString> keywords = takeTyped(*m_keywords);
    if (!title && !caption && !creator && !copyright && !keywords)
        return;
    // Only the difference, so that each photo keeps the keywords that are its own, and those with a comma stay whole.
    const QStringList shown = parseKeywords(textOf(m_sharedKeywords));
    QStringList added = keywords ? parseKeywords(*keywords) : shown;
    QStringList removed = m_sharedKeywords;
    removed.removeIf([&](const QString &keyword) { return added.contains(parseKeywords(keyword).value(0)); });
    added.removeIf([&](const QString &keyword) { return shown.contains(keyword); });
    m_editor.apply(std::vector(m_photos),
                   title      ? tr("Title")
                   : caption  ? tr("Caption")
                   : creator  ? tr("Creator")
                   : keywords ? tr("Keywords")
                              : tr("Copyright"),
                   [=](Annotations &annotations) {
                       annotations.title = title.value_or(annotations.title);
                       annotations.caption = caption.value_or(annotations.caption);
                       annotations.creator = creator.value_or(annotations.creator);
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
    showText(*m_caption, &Annotations::caption);
    showText(*m_creator, &Annotations::creator);
    showText(*m_copyright, &Annotations::copyright);
    if (!m_keywords->isModified())
        showKeywords();
    showFacts();
}

template <typename Field>
void InfoPanel::showText(Field &field, QString Annotations::*text)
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
        if (m_sharedKeywords.isEmpty())
            break;
    }
    fill(*m_keywords, textOf(m_sharedKeywords));
    // The field shows only the first few.
    m_keywords->setToolTip(plainTip(m_sharedKeywords.isEmpty()
                                        ? tr("A keyword may have parents: Places > France > Paris")
                                        : keywordText(m_sharedKeywords.join('\n'))));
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
