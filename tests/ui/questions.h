#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTimer>

namespace calotype::test {

// Whether `provoke` led to a question, which then got this answer.
inline bool answering(QMessageBox::ButtonRole role, const std::function<void()> &provoke)
{
    bool wasAsked = false;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
            for (QAbstractButton *button : box->buttons())
                if (box->buttonRole(button) == role) {
                    wasAsked = true;
                    button->click();
                }
    });
    watch.start(10);
    provoke();
    return wasAsked;
}

} // namespace calotype::test
