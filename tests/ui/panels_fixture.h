#pragma once

#include "pipeline/engine/engine.h"
#include "pipeline/library/document.h"
#include "tests/support/picture_files.h"
#include "tests/support/private_home.h"
#include "tests/ui/driving.h"
#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"
#include "ui/editor/operator_list.h"
#include "ui/editor/operator_panel.h"
#include "ui/widgets/slider.h"

#include <QSettings>

namespace calotype::test {

// The list of tools, without the window, on a small raw photo.
class PanelsFixture {
protected:
    PanelsFixture() { QCoreApplication::setOrganizationDomain("calotype"); }

    // As on the first run.
    void start()
    {
        QSettings().clear();
        m_list = std::make_unique<OperatorList>(PanelContext{m_document, m_engine, m_canvas, m_actions});
        m_list->resize(320, 700);
        m_list->show();
        QVERIFY(QTest::qWaitForWindowActive(m_list.get()));

        auto raw = std::make_shared<Source>();
        raw->sensor = Sensor{.red = {}, .xyzToCamera = rgbToXyz(srgbPrimaries).inverted()};
        raw->pixels = rampBitmap({16, 16}, 1, Sample::UInt16);
        raw->sceneReferred = true;
        m_document.open(raw, History::startFor(*raw));
        QCoreApplication::processEvents();
    }

    Slider *exposure() const { return find<Slider>(*m_list, "exposure/ev"); }

    double number(const QString &id, const QString &key) const
    {
        return std::get<double>(m_document.settings({id}).values.at(key));
    }

    PrivateHome m_home;
    Document m_document;
    Engine m_engine;
    Canvas m_canvas;
    Actions m_actions{&m_canvas};
    std::unique_ptr<OperatorList> m_list;
};

} // namespace calotype::test
