#include "ui/browser/shift_time_dialog.h"

#include "pipeline/library/annotation_editor.h"
#include "pipeline/library/shoot.h"
#include "pipeline/metadata/capture_time.h"
#include "ui/browser/shooting_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTimeZone>

namespace calotype {
namespace {

constexpr int mostRows = 5;

QDateTime toTheSecond(const QDateTime &time)
{
    return time.addMSecs(-time.time().msec());
}

} // namespace

ShiftTimeDialog::ShiftTimeDialog(Shoot &shoot, AnnotationEditor &editor, QWidget *parent)
    : QDialog(parent), m_shoot(shoot), m_editor(editor), m_photos(shoot.selected()),
      m_shift(new QLineEdit(timeShiftText(0))), m_time(new QDateTimeEdit), m_timeLabel(new PlainLabel),
      m_table(new QGridLayout), m_remark(paragraph({}, "quiet"))
{
    setObjectName("shiftTime");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Shift the capture time"));
    m_shift->setObjectName("shift");
    m_time->setObjectName("time");
    // UTC has no hour that daylight saving skips.
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    m_time->setTimeZone(QTimeZone::utc());
#else
    m_time->setTimeSpec(Qt::UTC);
#endif
    m_time->setMinimumDate({1000, 1, 1});
    m_time->setDisplayFormat(dateFormat() + " HH:mm:ss");
    layOut();

    connect(m_shift, &QLineEdit::textEdited, this, &ShiftTimeDialog::takeShift);
    connect(m_time, &QDateTimeEdit::dateTimeChanged, this, &ShiftTimeDialog::takeTime);
    connect(&shoot, &Shoot::changed, this, &ShiftTimeDialog::readTimes);
    readTimes();
    if (!m_isRead)
        shoot.readFirst(m_photos);
    m_shift->selectAll();
}

void ShiftTimeDialog::layOut()
{
    auto *fields = new QGridLayout;
    auto *shiftLabel = new PlainLabel(tr("Shift by"));
    m_shift->setAccessibleName(shiftLabel->text());
    fields->addWidget(shiftLabel, 0, 0);
    fields->addWidget(m_shift, 0, 1);
    fields->addWidget(new PlainLabel(tr("Such as +01:30, -00:00:20 or +2d 06:00"), "quiet"), 1, 1);
    fields->addWidget(m_timeLabel, 2, 0);
    fields->addWidget(m_time, 2, 1);
    fields->setColumnStretch(1, 1);
    m_timeLabel->setMaximumWidth(18 * fontMetrics().height());

    const QStringList headings{tr("%n photo(s)", nullptr, int(m_photos.size())), tr("Before"), tr("After")};
    m_table->setVerticalSpacing(3);
    for (int column = 0; column < headings.size(); ++column) {
        m_table->addWidget(new PlainLabel(headings[column], "quiet"), 0, column);
        m_table->setColumnMinimumWidth(column, 10 * fontMetrics().height());
        for (int row = 1; row <= std::min(mostRows, int(m_photos.size())); ++row) {
            auto *cell = new PlainLabel;
            cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            m_table->addWidget(cell, row, column);
        }
    }

    auto *buttons = new QDialogButtonBox;
    m_apply = buttons->addButton(tr("Change the time"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("apply");
    m_apply->setDefault(true);
    addCancelButton(*buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ShiftTimeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(14);
    fields->setSpacing(6);
    column->addLayout(fields);
    column->addLayout(m_table);
    column->addWidget(m_remark, 1, Qt::AlignTop);
    column->addWidget(buttons);
}

// Once, as soon as all are known.
void ShiftTimeDialog::readTimes()
{
    if (m_isRead)
        return;
    m_isRead = std::ranges::all_of(m_photos, [this](const Photo &photo) {
        const PhotoInfo *info = m_shoot.all().find(photo);
        return !info || info->isRead();
    });
    if (m_isRead) {
        for (const Photo &photo : m_photos)
            if (const PhotoInfo *info = m_shoot.all().find(photo); info && info->shooting.taken.isValid())
                m_timed.push_back({photo, toTheSecond(info->shooting.taken)});
        std::ranges::stable_sort(m_timed, std::less(), &Entry::taken);
    }
    const auto current = std::ranges::find(m_timed, m_shoot.current().value_or(Photo()), &Entry::photo);
    if (!m_timed.empty())
        m_reference = current == m_timed.end() ? m_timed.front() : *current;
    else
        m_reference.taken = QDateTime(QDate::currentDate(), QTime(12, 0), QTimeZone::utc());
    m_timeLabel->setText(m_timed.empty() ? tr("Taken") : tr("Or set %1 to").arg(m_reference.photo.name()));
    m_time->setAccessibleName(m_timeLabel->text());
    m_time->setEnabled(m_isRead);
    m_shift->setEnabled(!m_isRead || !m_timed.empty());
    takeShift();
}

void ShiftTimeDialog::takeShift()
{
    const QSignalBlocker blocker(m_time);
    m_time->setDateTime(m_reference.taken.addSecs(shift().value_or(0)));
    showResult();
}

void ShiftTimeDialog::takeTime()
{
    if (!m_timed.empty())
        m_shift->setText(timeShiftText(m_reference.taken.secsTo(m_time->dateTime())));
    showResult();
}

std::optional<qint64> ShiftTimeDialog::shift() const
{
    const std::optional<qint64> seconds = parseTimeShift(m_shift->text());
    const bool fits = seconds && !m_timed.empty() && isStorableTime(m_timed.front().taken.addSecs(*seconds)) &&
                      isStorableTime(m_timed.back().taken.addSecs(*seconds));
    return fits ? seconds : std::nullopt;
}

void ShiftTimeDialog::showResult()
{
    const std::optional<qint64> seconds = shift();
    const bool setsAll = m_isRead && m_timed.empty();
    const int rows = m_table->rowCount() - 1;
    const int count = int(setsAll ? m_photos.size() : m_timed.size());
    for (int row = 0; row < rows; ++row) {
        // Of many, some from the first to the last.
        const std::size_t index = count > rows ? std::size_t(row) * (count - 1) / (rows - 1) : row;
        QStringList texts;
        if (row < count && setsAll)
            texts = {m_photos[index].name(), QString(), timeText(m_time->dateTime())};
        else if (row < count)
            texts = {m_timed[index].photo.name(), timeText(m_timed[index].taken),
                     seconds ? timeText(m_timed[index].taken.addSecs(*seconds)) : QString()};
        for (int column = 0; column < m_table->columnCount(); ++column)
            static_cast<QLabel *>(m_table->itemAtPosition(row + 1, column)->widget())->setText(texts.value(column));
    }
    static_cast<QLabel *>(m_table->itemAtPosition(0, 0)->widget())
        ->setText(count > rows ? tr("%1 of %n photo(s)", nullptr, count).arg(rows) : tr("%n photo(s)", nullptr, count));
    const int untimed = int(m_photos.size()) - count;
    m_remark->setText(!m_isRead     ? tr("The photos' times are still being read…")
                      : untimed > 0 ? tr("%n photo(s) with no capture time will be left out.", nullptr, untimed)
                                    : tr("The new time goes into sidecars and exports. Originals are not changed."));
    m_apply->setEnabled(setsAll || seconds.value_or(0) != 0);
}

void ShiftTimeDialog::accept()
{
    m_time->interpretText();
    if (!m_apply->isEnabled())
        return;
    if (m_timed.empty())
        m_editor.setTime(m_photos, m_time->dateTime());
    else
        m_editor.shiftTime(m_photos, shift().value_or(0));
    QDialog::accept();
}

} // namespace calotype
