// The manual as F1 shows it.
#include <QtWidgets>

#include "ui/tests/window.hpp"

namespace spherefit::ui {
namespace {

class ManualWindow : public WindowTest {
protected:
    QTextBrowser& openManual() {
        trigger("Manual");
        settle();
        return named<QTextBrowser>("Manual");
    }

    static std::vector<QTextCharFormat> formatsOf(const QTextDocument& page) {
        std::vector<QTextCharFormat> formats;
        for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
            for (const QTextLayout::FormatRange& range : block.textFormats()) formats.push_back(range.format);
        return formats;
    }

    static bool showsHeading(const QTextBrowser& browser, const QString& anchor) {
        for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(QRegularExpression("[^a-z]")) == QString(anchor).remove('-'))
                return browser.viewport()->rect().contains(browser.cursorRect(QTextCursor(block)).center());
        return false;
    }
};

TEST_F(ManualWindow, ShowsWhatEveryLinkAndPictureNames) {
    QTextBrowser& browser = openManual();
    QList<QUrl> links{browser.source()};
    int pictures = 0;
    for (qsizetype next = 0; next < links.size(); ++next) {
        const QUrl link = links[next];
        SCOPED_TRACE(link.toString().toStdString());
        browser.setSource(link);
        EXPECT_EQ(browser.document()->firstBlock().blockFormat().headingLevel(), 1);
        EXPECT_TRUE(!link.hasFragment() || showsHeading(browser, link.fragment()));
        for (const QTextCharFormat& format : formatsOf(*browser.document())) {
            const QUrl target = link.resolved(QUrl(format.anchorHref()));
            if (format.isAnchor() && target.isLocalFile() && !links.contains(target)) links << target;
            if (!format.isImageFormat()) continue;
            const QUrl picture(format.toImageFormat().name());
            EXPECT_FALSE(browser.document()->resource(QTextDocument::ImageResource, picture).value<QImage>().isNull());
            ++pictures;
        }
    }
    EXPECT_GT(links.size(), 40);
    EXPECT_GT(pictures, 8);
}

TEST_F(ManualWindow, ATableKeepsItsBarsAndItsHeader) {
    QTextBrowser& browser = openManual();
    browser.setSource(QUrl("command-line.md"));
    EXPECT_FALSE(browser.document()->find("info MODEL|SPEC").isNull());
    for (QTextFrame* frame : browser.document()->rootFrame()->childFrames())
        EXPECT_FALSE(frame->firstCursorPosition().block().text().isEmpty());
}

TEST_F(ManualWindow, APageLooksTheSameOnTheWayBack) {
    QTextBrowser& browser = openManual();
    browser.setSource(QUrl("editor.md"));
    const QString first = browser.toHtml();
    browser.setSource(QUrl("../examples/game/shoot.c"));
    EXPECT_TRUE(browser.toPlainText().contains("#include <spherefit/spherefit.h>"));
    browser.backward();
    EXPECT_TRUE(browser.toHtml() == first);
}

} // namespace
} // namespace spherefit::ui
