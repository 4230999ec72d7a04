#include "ui/window/device_notices.h"

#include "pipeline/engine/engine.h"
#include "ui/context/notice_bar.h"
#include "ui/preferences/device_names.h"

namespace calotype {

DeviceNotices::DeviceNotices(Engine &engine, NoticeBar &bar) : m_engine(engine)
{
    engine.setListener([this, &bar](QString notice) {
        for (const QString &name : {m_engine.options().preferred, m_engine.options().crashedDevice})
            if (const QString model = deviceModel(name); !model.isEmpty())
                notice.replace(name, model);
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
