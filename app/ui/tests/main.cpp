#include <QApplication>

#include "testing/support.hpp"
#include "ui/theme.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const spherefit::test::ScratchFolder home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(name, home.path().string().c_str());
    spherefit::ui::prepareApplication();
    const QApplication application(argc, argv);
    spherefit::ui::applyTheme();
    return RUN_ALL_TESTS();
}
