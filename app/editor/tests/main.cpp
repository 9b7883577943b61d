#include <tbb/global_control.h>
#include <QGuiApplication>

#include "testing/qt_support.hpp"

#ifdef __SANITIZE_THREAD__
// oneTBB hands a finished task's memory to another thread by an allocator that the sanitizer cannot see.
namespace tbb::detail::d1 {
class small_object_pool;
struct execution_data;
} // namespace tbb::detail::d1

namespace tbb::detail::r1 {

constexpr std::align_val_t taskAlignment{128};

void* allocate(d1::small_object_pool*& /*pool*/, std::size_t bytes) {
    return ::operator new(bytes, taskAlignment);
}

void* allocate(d1::small_object_pool*& pool, std::size_t bytes, const d1::execution_data& /*execution*/) {
    return allocate(pool, bytes);
}

void deallocate(d1::small_object_pool& /*pool*/, void* task, std::size_t /*bytes*/) {
    ::operator delete(task, taskAlignment);
}

void deallocate(d1::small_object_pool& pool, void* task, std::size_t bytes, const d1::execution_data& /*execution*/) {
    deallocate(pool, task, bytes);
}

} // namespace tbb::detail::r1
#endif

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
