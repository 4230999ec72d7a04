#include "ui/window/device_notices.h"

#include "pipeline/engine/engine.h"
#include "ui/context/notice_bar.h"

namespace calotype {

DeviceNotices::DeviceNotices(Engine &engine, NoticeBar &bar) : m_engine(engine)
{
    engine.setListener([this, &bar](const QString &notice) {
        const auto add = [&bar, notice] {
            bar.post(NoticeBar::Topic::Device, (bar.text(NoticeBar::Topic::Device) + '\n' + notice).trimmed());
        };
        QMetaObject::invokeMethod(this, add, Qt::QueuedConnection);
    });
}

DeviceNotices::~DeviceNotices()
{
    m_engine.setListener({});
}

} // namespace calotype
