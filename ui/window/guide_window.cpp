#include "ui/window/guide_window.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace calotype {
namespace {

constexpr int margin = 24;

// Qt's Markdown has no style sheet, gives headings no anchors, and shows pictures at their full size.
class MarkdownBrowser : public QTextBrowser {
public:
    MarkdownBrowser()
    {
        setOpenExternalLinks(true);
        // A bar that came and went would change the width to which the pictures have just been fitted.
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        // Back and Forward do not go through setSource(). They put the scroll bar back after this signal.
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl &url) {
            QTextCursor batch(document());
            batch.beginEditBlock();
            styleBlocks();
            styleTables();
            fitPictures();
            batch.endEditBlock();
            scrollToAnchor(url.fragment());
        });
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        QTextBrowser::resizeEvent(event);
        fitPictures();
    }

private:
    void styleBlocks()
    {
        document()->setDocumentMargin(margin);
        const int line = fontMetrics().height();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            format.setLineHeight(0.2 * line, QTextBlockFormat::LineDistanceHeight);
            if (format.headingLevel() > 0) {
                format.setTopMargin(1.3 * line);
                format.setBottomMargin(0.6 * line);
                QTextCharFormat heading;
                heading.setForeground(theme::bright);
                heading.setAnchor(true);
                heading.setAnchorNames({anchorOf(block.text())});
                cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(heading);
            } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setBackground(theme::panel);
                format.setNonBreakableLines(false);
            }
            cursor.setBlockFormat(format);
        }
    }

    void styleTables()
    {
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            auto *table = qobject_cast<QTextTable *>(frame);
            if (!table)
                continue;
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderBrush(theme::line);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
        // GitHub needs a bar in a table escaped even inside code, where Qt then leaves the backslash.
        for (QTextCursor bar; !(bar = document()->find("\\|", bar)).isNull();)
            bar.insertText("|");
    }

    // Each is scaled here, because Qt would do it without smoothing.
    void fitPictures()
    {
        const int room = std::max(viewport()->width() - 2 * margin, margin);
        for (QTextCursor cursor;
             !(cursor = document()->find(QChar(QChar::ObjectReplacementCharacter), cursor)).isNull();) {
            QTextImageFormat format = cursor.charFormat().toImageFormat();
            const QUrl url = document()->baseUrl().resolved(QUrl(format.name()));
            const QPixmap picture(':' + url.path());
            if (picture.isNull())
                continue;
            const int width = std::min(picture.width(), room);
            QPixmap scaled = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
            scaled.setDevicePixelRatio(devicePixelRatio());
            document()->addResource(QTextDocument::ImageResource, url, scaled);
            format.setWidth(width);
            format.setHeight(scaled.deviceIndependentSize().height());
            cursor.setCharFormat(format);
        }
    }
};

} // namespace

QString anchorOf(const QString &heading)
{
    static const QRegularExpression signs("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(signs).replace(' ', '-');
}

void GuideWindow::showFor(QWidget *parent)
{
    auto *window = parent->findChild<GuideWindow *>();
    if (!window)
        window = new GuideWindow(parent);
    window->show();
    window->raise();
    window->activateWindow();
}

GuideWindow::GuideWindow(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Guide"));
    auto *browser = new MarkdownBrowser;
    browser->setObjectName("guide");
    browser->setAccessibleName(windowTitle());

    QToolButton *back = iconButton("previous", tr("Back"));
    QToolButton *forward = iconButton("next", tr("Forward"));
    auto *contents = new QPushButton(tr("Contents"));
    back->setShortcut(QKeySequence::Back);
    forward->setShortcut(QKeySequence::Forward);
    contents->setAutoDefault(false); // Enter follows the link that has the focus.
    connect(back, &QToolButton::clicked, browser, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, browser, &QTextBrowser::forward);
    connect(contents, &QPushButton::clicked, browser, &QTextBrowser::home);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(browser, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);

    auto *bar = new QHBoxLayout;
    bar->addWidget(back);
    bar->addWidget(forward);
    bar->addWidget(contents);
    bar->addStretch();
    auto *column = new QVBoxLayout(this);
    column->addLayout(bar);
    column->addWidget(browser);
    resize((QSize(54, 56) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    browser->setSource(QUrl("qrc:/docs/guide/README.md"));
    browser->setFocus();
}

} // namespace calotype
