#include "ui/theme.hpp"

#include <QApplication>
#include <QStyleFactory>
#include <QSurfaceFormat>

#include "editor/files/loading.hpp"
#include "editor/view/colors.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

void prepareApplication() {
    QCoreApplication::setOrganizationName("SphereFit");
    QCoreApplication::setApplicationName("SphereFit");
    QCoreApplication::setApplicationVersion(SPHEREFIT_VERSION);
    QGuiApplication::setDesktopFileName("spherefit-editor");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

void applyTheme() {
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QPalette palette(QColor(0x343a45), QColor(0x23272e));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(0xdfe3ea));
        palette.setColor(QPalette::Disabled, role, QColor(0x69717f));
    }
    palette.setColor(QPalette::Base, QColor(0x181b20));
    palette.setColor(QPalette::AlternateBase, QColor(0x1f2228));
    palette.setColor(QPalette::PlaceholderText, QColor(0x7d8594));
    palette.setColor(QPalette::Highlight, QColor(0x2f5582));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, editor::colors::accent);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("logo"));
    qApp->setStyleSheet(toQt(editor::resource(":/theme.qss")));
}

} // namespace spherefit::ui
