#include "authoring/judge/shot.hpp"

#include "authoring/parts/binding.hpp"
#include "authoring/parts/new_spec.hpp"
#include "model/import/import.hpp"
#include "spherefit/part_space.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using namespace authoring;

TEST(Shot, ACubeAndASphereGiveAllFourOutcomes) {
    const model::Model model = model::importModel(boxesAsObj({{"Cube"}}), "cube.obj");
    const model::RayCaster caster(model);
    Spec spec = newSpec(model);
    spec.parts[0].spheres[0].subdivision = PartSpace(spec.parts[0]).fromModel({{0, 0, 0}, 1.2F});
    const auto fire = [&](float x, float y, float radius) {
        const Bullet bullet{{x, y, -9}, {x, y, 9}, radius};
        return judge(bullet, BoundingPartList(spec), caster, solidMeshes(spec, bind(spec, model)), bind(spec, model))
            .outcome();
    };
    EXPECT_EQ(fire(0, 0.1F, 0), Outcome::Hit);
    EXPECT_EQ(fire(1.1F, 0, 0), Outcome::Phantom);
    EXPECT_EQ(fire(1.1F, 0, 0.15F), Outcome::Hit);
    EXPECT_EQ(fire(0.95F, 0.9F, 0), Outcome::Missed);
    EXPECT_EQ(fire(2, 0, 0), Outcome::CleanMiss);
    spec.parts[0].enabled = false;
    EXPECT_EQ(fire(0, 0.1F, 0), Outcome::CleanMiss);
}

} // namespace
} // namespace spherefit::test
