#include <QApplication>

#include "testing/qt_support.hpp"
#include "ui/theme.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const spherefit::test::ScratchFolder home;
    spherefit::test::isolateQt(home);
    spherefit::ui::prepareApplication();
    const QApplication application(argc, argv);
    spherefit::ui::applyTheme();
    return RUN_ALL_TESTS();
}
