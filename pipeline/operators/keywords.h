#pragma once

#include <QCoreApplication>

namespace calotype {

// For the words that a search finds a tool or a command by, with commas between them.
class Keywords {
#ifdef Q_MOC_RUN // Only for lupdate, which knows a translation context by it.
    Q_DECLARE_TR_FUNCTIONS(calotype::Keywords)
#endif

public:
    // The English ones stay beside their translation, as most that is written about photography uses them.
    static QString tr(const char *english)
    {
        return QCoreApplication::translate("calotype::Keywords", english) + ", " + QString::fromUtf8(english);
    }
};

} // namespace calotype
