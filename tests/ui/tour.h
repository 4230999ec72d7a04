#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/editor/operator_list.h"
#include "ui/widgets/fold_button.h"

#include <QAction>
#include <QTabBar>
#include <QTimer>

namespace calotype::test {

// Goes to every page, panel and dialog of the window.
class TouringFixture : protected WindowFixture {
protected:
    using Visit = std::function<void(const QString &place, QWidget &window)>;

    QAction *action(Command command) const { return app().actions[command]; }

    // From the empty window, with no photos in the folder yet.
    void tour(const Visit &visit)
    {
        const auto stopAt = [&](const QString &place) {
            QCoreApplication::processEvents();
            visit(place, *m_window);
        };
        writeRaw(photo(), {300, 200});
        writeRaw(path("second.dng"), {300, 200});
        stopAt("empty");

        QVERIFY(open(photo()) && settle());
        unfoldAll();
        for (QAbstractButton *button : m_window->findChildren<QAbstractButton *>("brush").mid(0, 1))
            button->click();
        action(Command::TakeSnapshot)->trigger();
        QVERIFY(settle());
        stopAt("editor");
        auto *groups = find<QTabBar>(*m_window, "toolGroups");
        for (int index = groups->count() - 1; index > 0; --index) {
            groups->setCurrentIndex(index);
            unfoldAll();
            stopAt(groups->tabText(index));
        }
        find<QTabBar>(*m_window, "rendering/")->setCurrentIndex(1);
        find<OperatorList>(*m_window)->showGroupOf("film");
        unfoldAll();
        QVERIFY(settle());
        stopAt("film");
        visitDialogs(visit);

        for (const Command command : {Command::Masks, Command::Remove, Command::Crop, Command::SoftProof,
                                      Command::ShowGrid, Command::ShowComparison}) {
            if (command == Command::ShowComparison)
                action(Command::SelectAll)->trigger();
            action(command)->trigger();
            QVERIFY(settle());
            stopAt(action(command)->iconText());
        }
        action(Command::Close)->trigger();
        stopAt("empty again");
    }

private:
    // Unfolding one may bring others.
    void unfoldAll()
    {
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            QCoreApplication::processEvents();
            for (FoldButton *fold : m_window->findChildren<FoldButton *>())
                if (fold->isVisible() && !fold->isChecked()) {
                    fold->setChecked(true);
                    hasGrown = true;
                }
        }
    }

    void visitDialogs(const Visit &visit)
    {
        for (const Command command : {Command::Export, Command::ShowExports, Command::CopyChosenSettings,
                                      Command::SavePreset, Command::Preferences, Command::Shortcuts, Command::About}) {
            // From the event loop, as a command may wait for its dialog, or show it later.
            bool isDone = false;
            QTimer watch;
            QObject::connect(&watch, &QTimer::timeout, [&] {
                for (QWidget *dialog : QApplication::topLevelWidgets())
                    if (dialog->isVisible() && dialog != m_window.get()) {
                        watch.stop();
                        visit(action(command)->iconText(), *dialog);
                        isDone = dialog->close();
                        break;
                    }
            });
            watch.start(10);
            EVENTUALLY(action(command)->isEnabled());
            action(command)->trigger();
            EVENTUALLY(isDone);
        }
    }
};

} // namespace calotype::test
