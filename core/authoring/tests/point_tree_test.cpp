#include "authoring/reuse/point_tree.hpp"

#include "testing/support.hpp"

namespace spherefit::authoring {
namespace {

TEST(PointTree, FindsWhatASearchOfAllFinds) {
    test::Dice dice(5);
    for (std::size_t count = 1; count < 300; count += 7) {
        std::vector<PointTree::Entry> entries;
        for (std::size_t id = 0; id < count; ++id) entries.push_back({dice.point(1) * glm::vec3(1, id % 2, 9), id});
        const glm::dvec3 point = dice.point(3);
        const std::vector<std::size_t> found = PointTree(entries).nearest(point, 5);
        std::ranges::sort(entries, {}, [&](const auto& entry) { return glm::distance(entry.point, point); });
        entries.resize(std::min<std::size_t>(count, 5));
        EXPECT_TRUE(std::ranges::equal(found, entries, {}, {}, &PointTree::Entry::id)) << count;
    }
}

} // namespace
} // namespace spherefit::authoring
