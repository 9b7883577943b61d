#include <tbb/global_control.h>
#include <QGuiApplication>

#include "testing/qt_support.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const spherefit::test::ScratchFolder home;
    spherefit::test::isolateQt(home);
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how oneTBB's workers take turns, so each job keeps its loops on its own thread.
    const tbb::global_control alone(tbb::global_control::max_allowed_parallelism, 1);
#endif
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCoreApplication::setOrganizationName("SphereFit");
    return RUN_ALL_TESTS();
}
