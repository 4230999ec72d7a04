#include "ui/widgets/option_box.h"

#include <QAbstractItemView>
#include <QDir>
#include <QFileDialog>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace calotype {

OptionBox::OptionBox(Options options, QWidget *parent) : QComboBox(parent), m_options(std::move(options))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(20);
    setItemDelegate(new QStyledItemDelegate(this)); // The usual one ignores the theme.
    connect(this, &QComboBox::activated, this, &OptionBox::activate);
}

void OptionBox::offerFiles(const QString &filter, const QString &folder)
{
    m_fileFilter = filter;
    m_folder = folder;
}

void OptionBox::setValue(const QString &value)
{
    if (count() > 0 && value == m_value && !m_isUnknown)
        return;
    m_value = value;
    refill();
}

void OptionBox::showPopup()
{
    refill();
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * view()->frameWidth());
    QComboBox::showPopup();
}

void OptionBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void OptionBox::refill()
{
    clear();
    for (const Option &option : m_options())
        addItem(option.label, option.key);
    m_isUnknown = !m_fileFilter && findData(m_value) < 0;
    if (findData(m_value) < 0)
        addItem(m_fileFilter ? QFileInfo(m_value).fileName() : tr("%1 (unknown)").arg(m_value), m_value);
    if (m_fileFilter)
        addItem(tr("Choose file…"));
    setCurrentIndex(findData(m_value));
}

void OptionBox::activate(int index)
{
    if (const QVariant key = itemData(index); key.isValid()) {
        choose(key.toString());
    } else {
        setCurrentIndex(findData(m_value));
        chooseFile();
    }
}

void OptionBox::chooseFile()
{
    auto *dialog = new QFileDialog(this, accessibleName(), m_folder, *m_fileFilter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &file) {
        // Between the real folders, as that is how ".." is followed if one of them is reached through a link.
        const QFileInfo info(file);
        const QString real = QDir(info.dir().canonicalPath()).filePath(info.fileName());
        const QString path = QDir(QDir(m_folder).canonicalPath()).relativeFilePath(real);
        const bool readsAsOption = std::ranges::count(m_options(), path, &Option::key) > 0;
        choose(readsAsOption ? "./" + path : path);
    });
    dialog->open();
}

void OptionBox::choose(const QString &value)
{
    if (value == m_value) {
        emit chosenAgain(value);
        return;
    }
    setValue(value);
    emit chosen(value);
}

} // namespace calotype
