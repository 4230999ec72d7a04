#pragma once

#include "pipeline/metadata/xmp.h"
#include "tests/support/plain_files.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/widgets/slider.h"

#include <QStandardPaths>
#include <QToolButton>

namespace calotype::test {

// A window on a folder, for tests of what reaches the disk.
class SavingFixture : protected ShootFixture {
protected:
    // With nothing kept from the test before.
    void startAfresh()
    {
        m_window.reset();
        QDir(unsavedFolder()).removeRecursively();
        QFile::remove(unsavedFolder());
        m_folder.emplace();
        start(m_engine);
    }

    void writeJpegs(const QStringList &names) const
    {
        QImage image(96, 64, QImage::Format_RGB32);
        image.fill(Qt::darkGray);
        for (const QString &name : names)
            QVERIFY(QDir().mkpath(QFileInfo(path(name)).path()) && image.save(path(name)));
    }

    static QString unsavedFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
    }
    static bool isNothingKept() { return QDir(unsavedFolder()).isEmpty(); }

    // What the sidecar itself holds, as a copy of the folder would.
    Record inSidecar(const QString &name, int copy = 1) const
    {
        return recordIn(readXmpFile(Photo{path(name), copy}.sidecar()), {path(name), copy});
    }
    int starsIn(const QString &name) const { return inSidecar(name).annotations.rating; }

    // 0 if the tool is off.
    double exposureIn(const QString &name) const
    {
        const Edit edit = inSidecar(name).history.value_or(History()).edit();
        const auto found = std::ranges::find(edit.all(), Instance{"exposure"}, &Settings::instance);
        return edit.isActive({"exposure"}) ? std::get<double>(found->values.at("ev")) : 0;
    }

    Slider *exposure() const { return find<Slider>(*m_window, "exposure/ev"); }

    // As the top bar shows it; empty if it does not.
    QString unsavedCount() const
    {
        const auto *count = find<QToolButton>(*m_window, "saveStatus/unsaved");
        return count->isVisible() ? count->text() : QString();
    }

    bool rename(const QString &from, const QString &to) const { return QDir().rename(path(from), path(to)); }
};

} // namespace calotype::test
