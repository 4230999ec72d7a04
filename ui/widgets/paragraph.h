#pragma once

#include <QLabel>

namespace calotype {

// Plain text that wraps. `role` is as a PlainLabel's.
inline QLabel *paragraph(const QString &text = {}, const char *role = "")
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

} // namespace calotype
