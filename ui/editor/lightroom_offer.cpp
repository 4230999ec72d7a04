#include "ui/editor/lightroom_offer.h"

#include "pipeline/library/document.h"
#include "pipeline/library/selection.h"
#include "pipeline/sidecar/lightroom/fields.h"
#include "ui/context/actions.h"
#include "ui/context/notice_bar.h"

#include <QAction>
#include <QPushButton>

namespace calotype {

using Topic = NoticeBar::Topic;

LightroomOffer::LightroomOffer(const AppContext &app, QObject *parent)
    : QObject(parent), m_app(app), m_edits(app.jobs, app.document, app.batchEditor)
{
    const auto offer = [this](const QString &name, const QString &text, const std::function<void()> &act) {
        QPushButton *button = m_app.notices.addButton(Topic::Offer, text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, act] {
            show(false);
            act();
        });
    };
    offer("convertPhoto", tr("Convert this photo"), [this] { m_edits.convert({m_app.document.photo()}); });
    offer("convertFolder", tr("Convert the whole folder"), [this] { m_edits.convertFolder(m_app.document.folder()); });
    connect(&app.notices, &NoticeBar::dismissed, this, [this](Topic topic) {
        if (topic == Topic::Offer)
            m_declined += m_app.document.folder();
    });
    connect(app.actions[Command::ConvertLightroom], &QAction::triggered, this, [this] {
        m_app.finishTyping();
        m_edits.convert(m_app.selection.photos());
    });
    connect(&m_edits, &LightroomEdits::offered, this, &LightroomOffer::show);
    connect(&m_edits, &LightroomEdits::started, this, &LightroomOffer::report);
}

QString LightroomOffer::leftOut(const QStringList &unmatched)
{
    if (unmatched.isEmpty())
        return {};
    return tr("These of Lightroom's settings have no equal here, and were left out: %1")
        .arg(lightroom::listOf(unmatched));
}

void LightroomOffer::show(bool isOnOffer)
{
    const bool isShown = isOnOffer && !m_declined.contains(m_app.document.folder());
    m_app.notices.post(Topic::Offer,
                       isShown ? tr("This photo was edited in Lightroom. Calotype can come close to that edit.")
                               : QString());
}

void LightroomOffer::report(const LightroomEdits::Report &report) const
{
    QStringList lines(leftOut(report.unmatched));
    if (const int count = int(report.failures.size()); count > 0)
        lines += tr("%n Lightroom edit(s) could not be read. %1", nullptr, count).arg(report.failures.front());
    else if (report.found.empty())
        lines += tr("No Lightroom edit was found. In Lightroom, choose Metadata > Save Metadata to File first.");
    m_app.notices.post(Topic::Lightroom, lines.join('\n').trimmed());
}

} // namespace calotype
