#include "ui/commands/dialogs.hpp"

#include <QtWidgets>

#include "authoring/files/safe_write.hpp"
#include "editor/files/loading.hpp"
#include "editor/text/messages.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {
namespace {

/// In an installation, and beside a build folder.
QString manualContents() {
    for (const char* place : {"/../share/doc/spherefit/docs", "/../../docs", "/../../../docs"})
        if (const QFileInfo file(QCoreApplication::applicationDirPath() + place + "/README.md"); file.isFile())
            return file.canonicalFilePath();
    return {};
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1.0);
    format.setBorderBrush(palette.button());
    format.setCellSpacing(0.0);
    format.setCellPadding(6.0);
    format.setTopMargin(6.0);
    format.setBottomMargin(12.0);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextCharFormat header = table.cellAt(0, column).format();
        header.setBackground(palette.window());
        table.cellAt(0, column).setFormat(header);
    }
}

/// Not valid for a line of prose.
QVariant languageOf(const QTextBlock& block) {
    return block.blockFormat().property(QTextFormat::BlockCodeLanguage);
}

/// With a frame, since a picture of the editor has the page's own colours.
QImage framed(const QImage& picture, qreal pixelRatio, const QPalette& palette) {
    if (picture.isNull()) return picture;
    QImage shown = picture.scaledToWidth(qRound(std::min(picture.width(), 800) * pixelRatio), Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_RGB32);
    QPainter painter(&shown);
    painter.setPen(palette.placeholderText().color());
    painter.drawRect(shown.rect().adjusted(0, 0, -1, -1));
    painter.end();
    shown.setDevicePixelRatio(pixelRatio);
    return shown;
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() > 0 ? 22.0 : 0.0);
        format.setBottomMargin(8.0);
    } else if (languageOf(block).isValid()) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false);
        format.setTopMargin(languageOf(block.previous()) == languageOf(block) ? 0.0 : 10.0);
        format.setBottomMargin(languageOf(block.next()) == languageOf(block) ? 0.0 : 10.0);
    } else {
        format.setLineHeight(3.0, QTextBlockFormat::LineDistanceHeight);
    }
    QTextCursor(block).setBlockFormat(format);
}

/// As Git hosts name it. Qt gives a heading of Markdown no anchor.
QString anchorOf(const QTextBlock& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.text().toLower().remove(punctuation).replace(' ', '-');
}

class ManualPage final : public QTextBrowser {
public:
    ManualPage() {
        setAccessibleName(Text::tr("Manual"));
        setOpenExternalLinks(true);
        document()->setDocumentMargin(24.0);
        // Not in doSetSource, which going back does not call.
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::finishPage);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant found = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::ImageResource)
            return framed(QImage::fromData(found.toByteArray()), devicePixelRatioF(), palette());
        if (!found.isValid()) return found;
        QString text = QString::fromUtf8(found.toByteArray());
        // Qt shows the backslash that Git hosts need before a bar in a table, and garbles a table right after code.
        if (name.path().endsWith(".md")) return text.replace("\\|", "|").replace("```\n\n|", "```\n\n&nbsp;\n\n|");
        // An example's source, under the place where the reader finds it.
        return QString("# `%1`\n\n`%2`\n\n```\n%3```\n").arg(name.fileName(), name.toLocalFile(), text);
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override {
        QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
    }

private:
    void finishPage(const QUrl& name) {
        QTextCursor batch(document());
        batch.beginEditBlock();
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) styleTable(*table, palette());
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            styleBlock(block, palette());
        batch.endEditBlock();

        const QAbstractTextDocumentLayout& pageLayout = *document()->documentLayout();
        pageLayout.blockBoundingRect(document()->lastBlock()); // Lays out all, so that the scroll bar has its range.
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == name.fragment())
                verticalScrollBar()->setValue(qRound(pageLayout.blockBoundingRect(block).top()));
    }
};

} // namespace

void showManual(QWidget* window) {
    const QString webPages = QCoreApplication::applicationDirPath() + "/manual/index.html"; // In the zip for Windows.
    if (QFileInfo::exists(webPages) && QDesktopServices::openUrl(QUrl::fromLocalFile(webPages))) return;
    const QString contents = manualContents();
    if (contents.isEmpty())
        return showError(window, Text::tr("The manual is not installed."),
                         Text::tr("It is the folder “docs” of SphereFit's source."));

    auto* manual = window->findChild<QWidget*>("manual");
    if (manual == nullptr) {
        manual = new QWidget(window, Qt::Window);
        manual->setObjectName("manual");
        manual->setWindowTitle(Text::tr("Manual") + " – SphereFit");
        manual->resize(QSize(900, 800).boundedTo(window->screen()->availableSize()));
        auto* page = new ManualPage;
        QPushButton* back = pushButton(Text::tr("Previous page"), [page] { page->backward(); });
        QObject::connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        auto* layout = new QVBoxLayout(manual);
        QHBoxLayout* buttons = row({back, pushButton(Text::tr("Contents"), [page] { page->home(); })});
        buttons->addStretch();
        layout->addLayout(buttons);
        layout->addWidget(page);
        page->setSource(QUrl::fromLocalFile(contents));
        page->setFocus();
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

std::optional<std::filesystem::path> copyTutorialRobot(QWidget* window) {
    const QString folder = QFileDialog::getExistingDirectory(
        window, Text::tr("Choose a folder for your copy of the robot"), QDir::homePath());
    if (folder.isEmpty()) return std::nullopt;
    try {
        return authoring::writeToFreeName(toPath(folder) / "robot", ".glb", editor::resource(":/tutorial/robot.glb"));
    } catch (const Failure& failure) {
        showError(window, Text::tr("The robot was not copied."), editor::describe(failure));
        return std::nullopt;
    }
}

} // namespace spherefit::ui
