#include <QGuiApplication>

#include "testing/support.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const spherefit::test::ScratchFolder home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(name, home.path().string().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCoreApplication::setOrganizationName("SphereFit");
    return RUN_ALL_TESTS();
}
