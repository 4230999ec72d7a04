#include "app/window/link_opener.h"

#include "pipeline/core/environment.h"

#include <QDesktopServices>
#include <QProcess>
#include <QStandardPaths>

#include <array>

namespace calotype {
namespace {

constexpr std::array schemes{QLatin1StringView("file"), QLatin1StringView("http"), QLatin1StringView("https")};

} // namespace

LinkOpener::LinkOpener() : m_program(QStandardPaths::findExecutable("xdg-open"))
{
    // Without it, Qt knows other ways, and says if they fail.
    if (m_program.isEmpty())
        return;
    for (const QLatin1StringView scheme : schemes)
        QDesktopServices::setUrlHandler(scheme, this, "open");
}

LinkOpener::~LinkOpener()
{
    for (const QLatin1StringView scheme : schemes)
        QDesktopServices::unsetUrlHandler(scheme);
}

void LinkOpener::open(const QUrl &url) const
{
    QProcess process;
    process.setProgram(m_program);
    process.setArguments({url.toString(QUrl::FullyEncoded)});
    process.setProcessEnvironment(variablesForOthers());
    process.startDetached();
}

} // namespace calotype
